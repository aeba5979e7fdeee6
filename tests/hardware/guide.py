from pathlib import Path

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs/building.md").read_text(encoding="utf-8")
KNOB_PAGE = (ROOT / "docs/knob.md").read_text(encoding="utf-8")


def row(first_cell):
    (line,) = (line for line in GUIDE.splitlines() if line.startswith(f"| {first_cell} |"))
    return [cell.strip() for cell in line.strip("|").split("|")]
