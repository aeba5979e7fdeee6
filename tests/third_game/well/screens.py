from loup_garou.core.lines import Cue
from loup_garou.core.messages import msg
from loup_garou.window.animations import Banner
from loup_garou.window.game_screen import GameScreen
from loup_garou.window.kit import BIG_ICON, FILL, card, stat

from .game import Well


class WellScreen(GameScreen[Well]):
    emblem = "frog"

    def card(self, ui, box):
        _, middle, _ = card(ui, box).row(FILL, 3 * BIG_ICON, FILL)
        stat(ui, middle, "frog", str(self.state.depth))

    def banners(self):
        return [Banner(Cue.VICTORY, msg("Out at last"), "laurels")]


SCREEN = WellScreen
