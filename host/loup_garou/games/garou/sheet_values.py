"""A pasted sheet's single values, without what people write around them. One that is not understood stays as it is."""

import re


def permanent(text: str) -> str:
    """From "3/5", "5 (3)", "5 perm, 3 temp", "5 OOOØØ" or "●●●●○", the rating."""
    if tallied := re.fullmatch(r"(\d+) [oOØø●•○/+ ]+", text):
        return tallied[1]
    if marked := re.match(r"(\d+) ?perm", text, re.IGNORECASE) or re.search(r"\bperm\w*\W*(\d+)", text, re.IGNORECASE):
        return marked[1]
    if re.fullmatch(r"\d{1,3} ?(?:/|of|\() ?\d{1,3}\)?", text):
        return str(max(map(int, re.findall(r"\d+", text))))
    if re.fullmatch("[OØ ]+", text):
        return str(len(text.replace(" ", "")))
    return str(len(re.findall("[●•]", text))) if re.fullmatch("[●•○◦ ]+", text) else text


def unspent(text: str) -> str:
    """From "12 earned, 3 unspent" or "Earned 12, Unspent 3", the 3."""
    pattern = r"\b(\d+) unspent" if text[:1].isdigit() else r"unspent\W*(\d+)"
    found = re.search(pattern, text, re.IGNORECASE)
    return found[1] if found else text


def unglossed(text: str) -> str:
    """From "Ahroun (Full Moon)" or "2 (Brave, Bold)", what stands before the bracket."""
    return re.sub(r"(?<=\S) ?\([^()\d]*\)$", "", text)
