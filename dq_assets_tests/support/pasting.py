"""Following an edit's instructions, as a person would."""

import re


def paste(folder, file, changes):
    """`changes` are (instruction, removed, added). Only the instruction says where."""
    path = folder / file
    content = path.read_bytes().decode()
    newline = "\r\n" if "\r\n" in content else "\n"
    lines = content.split(newline)
    for instruction, removed, added in reversed(changes):
        said = re.fullmatch(r"In (.+), (\w+) lines? (\d+)(?: to (\d+))?(?:, add)?:", instruction)
        assert said[1] == file
        first, last = int(said[3]) - (said[2] != "after"), int(said[4] or said[3])
        assert lines[first:last] == removed
        lines[first:last] = added
    path.write_bytes(newline.join(lines).encode())
