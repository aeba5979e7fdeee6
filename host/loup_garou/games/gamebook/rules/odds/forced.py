"""The odds of a fight that offers no choice, by counting the ways that the spins can fall.

A big integer serves as a vector of counts, one field for each total of the spins so far, so that one
multiplication plays a whole round.
"""

from .matchup import Attack, Matchup, Stance, Ways, Worth

_MOST_ROUNDS = 150  # the fields widen with every round; past this, the general method is quicker


def applies(matchup: Matchup) -> bool:
    fight = matchup.fight
    one_way = not matchup.spells and not fight.summon_hp and len(matchup.splits) == 1
    return one_way and fight.enemy_hp <= _MOST_ROUNDS * (matchup.openings()[0][1][0] + 1)


def worth(matchup: Matchup, first: Attack) -> Worth:
    damage, enemy_hp, split = first[0], matchup.fight.enemy_hp, matchup.splits[0]
    rounds = -(-enemy_hp // (damage + 1))
    all_ways = sum([sum(ways) for ways, _, _ in first[1]])
    later = matchup.attack(matchup.start, None, split)  # differs from the first while a 1 is being spun again
    later_ways = sum([sum(ways) for ways, _, _ in later[1]])
    width = (all_ways * later_ways ** (rounds - 1)).bit_length() + 1
    packed: dict[Ways, int] = {
        ways: sum([count << width * face for face, count in enumerate(ways)]) for ways, _, _ in first[1] + later[1]
    }
    field = (1 << width) - 1
    attacks: dict[Stance, Attack] = {}
    win = hp_left = mp_left = 0.0
    fronts = [(first, 1)]
    while fronts:
        enemy_hp -= damage + 1  # field 0 is for a spin of 1 every time
        surviving = max(0, enemy_hp) * width
        onward: dict[Stance, int] = {}
        for (_, branches), counts in fronts:
            for ways, (hp, mp), stance in branches:
                spun = counts * packed[ways]
                if kills := spun >> surviving:
                    spun ^= kills << surviving
                    chance = kills % field / all_ways  # the remainder is the sum of the fields
                    win, hp_left, mp_left = win + chance, hp_left + chance * hp, mp_left + chance * mp
                if spun and stance:
                    onward[stance] = onward.get(stance, 0) + spun
                    if stance not in attacks:
                        attacks[stance] = matchup.attack(stance, None, split)
        fronts = [(attacks[stance], counts) for stance, counts in onward.items()]
        all_ways *= later_ways
    return win, hp_left, mp_left
