# Runs bootstrap.sh on Windows, in MSYS2, which it installs if it is missing. It takes the same commands: run, test, ...
$ErrorActionPreference = 'Stop'

$msys = if ($env:MSYS2_ROOT) { $env:MSYS2_ROOT } else { 'C:\msys64' }
$bash = Join-Path $msys 'usr/bin/bash.exe'
if (-not (Test-Path $bash)) {
    winget install --id MSYS2.MSYS2 --exact --source winget --location $msys
    if ($LASTEXITCODE -ne 0) { throw 'Cannot install MSYS2. Install it yourself, and set MSYS2_ROOT to its folder.' }
    # The first pass may update only MSYS2's own core.
    1..2 | ForEach-Object { & $bash --login -c 'pacman -Syu --noconfirm' }
}

$env:MSYSTEM = 'UCRT64'
$env:CHERE_INVOKING = '1'
Push-Location (Split-Path $PSScriptRoot)
try { & $bash --login packaging/bootstrap.sh @args } finally { Pop-Location }
exit $LASTEXITCODE
