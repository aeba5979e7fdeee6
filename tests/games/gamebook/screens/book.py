"""A made-up book of 300 panels, and a reader who plays it by keys, with slips."""

import random
from typing import NamedTuple

_BEASTS = ["Boar", "Grey wolf", "Bandit", "Giant spider", "Ghost", "Cave bear", "Viper", "Rat king"]
_GEAR = [("1", "Iron helm"), ("3", "Mail shirt"), ("4", "Buckler"), ("6", "Long sword"), ("8", "Boots")]
_ROAD_NOTES = ["", "", "", "needs the horn", "locked", "smells of smoke"]


class Panel(NamedTuple):
    exits: list[int]
    enemy: tuple | None
    gear: tuple | None
    potion: bool
    riddle: bool


def write_book(seed, size=300):
    """Its numbers are shuffled, as a gamebook's are. Most exits lead on, and some lead back."""
    rng = random.Random(seed)
    numbers = [1, *rng.sample(range(2, size + 1), size - 1)]
    book = {}
    for depth, number in enumerate(numbers):
        onward = numbers[depth + 1 : depth + 9]
        exits = rng.sample(onward, min(len(onward), rng.choice([1, 1, 2, 2, 3])))
        if onward and depth > 5 and rng.random() < 0.15:
            exits.append(numbers[depth - rng.randint(1, 5)])
        beast = (rng.choice(_BEASTS), rng.randint(6, 12 + depth // 8), rng.randint(1, 3 + depth // 35), 3, 2)
        kind = rng.random()
        enemy = beast if kind < 0.18 else None
        gear = rng.choice(_GEAR) if 0.18 < kind < 0.24 else None
        book[number] = Panel(exits, enemy, gear, 0.24 < kind < 0.32, 0.32 < kind < 0.37)
    return book


class Reader:
    """Keeps its own record of where it has been, to check the map against."""

    def __init__(self, window, book, seed):
        self.window = window
        self.book = book
        self.rng = random.Random(seed)
        self.seen = set()
        self.roads = set()
        self.walked = set()
        self.typos = 0
        self.deaths = 0

    def play_a_run(self, longest, look=lambda: None):
        window = self.window
        self._turn_to(1)
        retries = 1
        for _ in range(longest):
            self._read_the_panel()
            while window.state.fight:
                look()
                self._play_a_round()
                if not window.state.alive and retries:
                    retries -= 1
                    self.deaths += 1
                    window.press("r")
            look()
            if not window.state.alive or not self.book[window.state.panel].exits:
                break
            self._go_on()
        if window.state.alive:
            window.type("h-99\n")
        self.deaths += 1

    def _offered(self, label):
        """Presses its key, if the panel's card has it."""
        control = self.window.ui.find(label)
        if control:
            self.window.press(control.action.key.lower())
        return control

    def _turn_to(self, panel):
        if not self._offered(f"Turn to {panel}"):
            if self.rng.random() < 0.1:
                self.typos += 1
                self.window.type(f"{panel + 700}\n")
                self.window.press("Ctrl+Z")
            self.window.type(f"{panel}\n")
        assert self.window.state.panel == panel
        self.seen.add(panel)

    def _read_the_panel(self):
        window = self.window
        panel = self.book[window.state.panel]
        has_room = len(window.state.bag) < window.state.bag_size
        if panel.enemy and not self._offered(f"Fight {panel.enemy[0]}"):
            name, *numbers = panel.enemy
            window.type("e{} {} {} {} {}\n".format(*numbers, name))
        if panel.gear and has_room:
            window.type("w{}{}\t1\n".format(*panel.gear))
        if panel.potion and has_room and not self._offered("Take Potion"):
            window.type("tPotion\t5\n")
        if panel.riddle:
            window.type("r2\n" if window.state.run == 1 else "jThe answer is carved on the door\n")
        if window.state.squares_needed and not window.state.fight:
            window.type(f"x{4 + 2 * window.state.squares_needed}\n")

    def _play_a_round(self):
        window = self.window
        if window.state.hp < 5 and any(item.hp for item in window.state.bag):
            window.type("q1")
        window.press(str(self.rng.randint(1, 6)))

    def _go_on(self):
        here = self.window.state.panel
        exits = self.book[here].exits
        untried = [end for end in exits if (here, end) not in self.walked]
        chosen = self.rng.choice(untried or exits)
        for end in exits:
            if end != chosen and (here, end) not in self.roads:
                self.window.type(f"n{end} {self.rng.choice(_ROAD_NOTES)}\n")
            self.roads.add((here, end))
        self.walked.add((here, chosen))
        self._turn_to(chosen)
