# SPDX-License-Identifier: MIT
"""Brings the catalogues in line with the sources. With --check it changes nothing, and fails on anything missing."""

import json
import re
import subprocess
import sys
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parent
FORMAT_FIELD = re.compile(r"\{(\d*)(:[^}]*)?\}")
QT_FIELD = re.compile(r"%L?\d")

Catalogue = dict[str, dict[str, str]]
"""Context, then English text, then its translation."""


def marked_with(function: str) -> list[str]:
    """lupdate would file a free function's text under a context that the program cannot know, so xgettext reads it."""
    files = sorted(
        str(file) for top in ("app", "core") for file in (ROOT / top).rglob("*") if file.suffix in (".cpp", ".h")
    )
    options = ["--c++", "--from-code=UTF-8", "--no-wrap", "--no-location", "--keyword", f"--keyword={function}"]
    template = subprocess.check_output(["xgettext", *options, "--output=-", *files], encoding="utf-8")
    entries = re.findall(r'^msgid ((?:".*"\n)+)', template, re.MULTILINE)
    return [text for entry in entries if (text := "".join(json.loads(line) for line in entry.splitlines()))]


def names_in(node: object) -> Iterator[str]:
    if isinstance(node, dict):
        for key, value in node.items():
            yield from [value] if key in ("name", "summary") and isinstance(value, str) else names_in(value)
    elif isinstance(node, list):
        for item in node:
            yield from names_in(item)


def wanted_texts() -> dict[str, list[str]]:
    files = sorted(file for folder in ("tasks", "rules") for file in (ROOT / "resources" / folder).glob("*.json"))
    names = [name for file in files for name in names_in(json.loads(file.read_text(encoding="utf-8")))]
    return {"stored": list(dict.fromkeys(marked_with("trLater") + names)), "text": marked_with("tr")}


def read_catalogue(file: Path) -> Catalogue:
    return {
        context.findtext("name", ""): {
            message.findtext("source", ""): message.findtext("translation", "")
            for message in context.iter("message")
            if message.find("translation[@type]") is None
        }
        for context in ET.parse(file).iter("context")
    }


def catalogue_text(catalogue: Catalogue, language: str) -> str:
    root = ET.Element("TS", version="2.1", language=language)
    for name, messages in catalogue.items():
        context = ET.SubElement(root, "context")
        ET.SubElement(context, "name").text = name
        for english, translation in messages.items():
            message = ET.SubElement(context, "message")
            ET.SubElement(message, "source").text = english
            ET.SubElement(message, "translation", {} if translation else {"type": "unfinished"}).text = translation
    ET.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{ET.tostring(root, encoding="unicode")}\n'


def placeholders(text: str) -> list[str]:
    fields = FORMAT_FIELD.findall(text)
    if len({bool(position) for position, _ in fields}) > 1:
        return ["both {} and {0}"]
    numbered = [f"{position or index}{spec}" for index, (position, spec) in enumerate(fields)]
    braces = re.findall("[{}]", FORMAT_FIELD.sub("", text))
    return sorted(numbered + braces + QT_FIELD.findall(text) + re.findall("&", text))


def faults_in(catalogue: Catalogue) -> Iterator[str]:
    for messages in catalogue.values():
        for english, translation in messages.items():
            if not translation:
                yield f"untranslated: {english!r}"
            elif placeholders(translation) != placeholders(english):
                yield f"other placeholders than in {english!r}: {translation!r}"


def patterns_text(stored: list[str]) -> str:
    """The program tries the patterns in this order: a list comes apart first, and then the most particular wins."""
    patterns = [text for text in stored if FORMAT_FIELD.search(text)]
    patterns.sort(key=lambda text: (text != "{}; {}", -len(FORMAT_FIELD.sub("", text))))
    return "".join(f"{pattern}\n" for pattern in patterns)


def main(check_only: bool) -> int:
    wanted = wanted_texts()
    faults = []
    outputs = {FOLDER / "stored-patterns.txt": patterns_text(wanted["stored"])}
    for file in sorted(FOLDER.glob("netdojo_*.ts")):
        old = read_catalogue(file)
        new = {name: {text: old.get(name, {}).get(text, "") for text in texts} for name, texts in wanted.items()}
        faults += [f"{file.name}: {fault}" for fault in faults_in(new)]
        if new != old:
            outputs[file] = catalogue_text(new, file.stem.removeprefix("netdojo_"))
    for file, text in outputs.items():
        if not check_only:
            file.write_text(text, encoding="utf-8", newline="\n")
        elif file.read_text(encoding="utf-8") != text:
            faults.append(f"{file.name} is out of date: run translations/update.py")
    print(*faults, f"{sum(map(len, wanted.values()))} texts, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main("--check" in sys.argv))
