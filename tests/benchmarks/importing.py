# SPDX-License-Identifier: MIT
"""Times `netdojo import` beside pandas.read_csv, on a made-up CICFlowMeter log of 1 GB."""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import PROGRAM, at_least, at_most, figure, finish, run_measured

NAMED = (
    "Flow ID,Src IP,Src Port,Dst IP,Dst Port,Protocol,Timestamp,Flow Duration,Total Fwd Packet,Total Bwd packets,"
    "Total Length of Fwd Packet,Total Length of Bwd Packet,Flow IAT Mean,Flow IAT Std,Packet Length Variance"
)
OTHER_COLUMNS = 68


def write_log(path, size):
    """As in real logs, about half of the other cells are 0, and a row has some 450 bytes."""
    draw = random.Random(1)

    def cell():
        return draw.choices(["0", str(draw.randrange(10**5)), f"{draw.random() * 1e5:.9f}"], [50, 35, 15])[0]

    fillers = [",".join(cell() for _ in range(OTHER_COLUMNS)) for _ in range(5000)]
    with path.open("w") as log:
        written = log.write(f"{NAMED},{','.join(f'Other {n}' for n in range(OTHER_COLUMNS))},Label\n")
        while written < size:
            source = f"10.{draw.randrange(4)}.{draw.randrange(250)}.{draw.randrange(250)}"
            target = f"192.0.2.{draw.randrange(250)}"
            second = draw.randrange(86400)
            clock = f"{second // 3600:02}:{second // 60 % 60:02}:{second % 60:02}.{draw.randrange(10**6):06}"
            amounts = ",".join(str(draw.randrange(limit)) for limit in (10**8, 50, 50, 10**4, 10**5))
            spreads = ",".join(f"{draw.random() * 1e5:.6f}" for _ in range(3))
            written += log.write(
                f"{source}-{target},{source},{draw.randrange(65536)},{target},{draw.choice((53, 80, 443))},6,"
                f"2021-03-14 {clock},{amounts},{spreads},{draw.choice(fillers)},{draw.choice(('BENIGN', 'DDoS'))}\n"
            )
        # Otherwise whichever reader goes first competes with the writing of the file.
        log.flush()
        os.fsync(log.fileno())


def time_importing(home):
    log = Path(home) / "log.csv"
    command = [PROGRAM, "import", log, "--name", "big", "--replace"]
    write_log(log, 10**8)
    small, _ = min(run_measured(command, home) for _ in range(3))
    write_log(log, 10**9)
    seconds, megabytes = min(run_measured(command, home) for _ in range(3))
    reading = f"import pandas, time; t = time.time(); pandas.read_csv({str(log)!r}); print(time.time() - t)"
    peer = min(float(subprocess.check_output([sys.executable, "-c", reading])) for _ in range(3))
    figure("netdojo import of 1 GB", seconds, "s")
    at_least("  against pandas.read_csv", peer / seconds, 2, "x")
    at_most("  peak memory", megabytes, 500, "MB")
    at_most("  against a tenth of the size", seconds / small, 12, "x")
    grading = [PROGRAM, "run", "--task", "flows/big", "--agent", "heuristic"]
    figure("  grading the heuristic on it", run_measured(grading, home)[0], "s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        time_importing(folder)
    finish()
