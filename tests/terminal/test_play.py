import json
import os
import select
import subprocess
import sys

import pytest

from ..playing import PROGRAM, replies, run

pytestmark = pytest.mark.system
SCRIPT = "new Loup d’Été\n\n# the frog\nfight Frog hp=9 strength=2 loot=5\nattack\nspin 6\n"


def test_json_gives_one_reply_for_each_command():
    new, fight, attack, spin, bad = replies("--disc", "manual", script=SCRIPT + "gold lots\n")
    assert new["state"]["name"] == "Eoras, Loup d’Été"
    assert fight["state"]["fight"] == {"enemy": "Frog", "enemy_hp": 9, "minion_hp": None}
    assert attack["awaiting"] == attack["state"]["awaiting"] == "spin"
    assert (spin["ok"], spin["state"]["gold"], spin["state"]["awaiting"]) == (True, 25, None)
    assert (bad["ok"], bad["state"]) == (False, spin["state"])


def test_the_last_game_is_resumed_by_default():
    replies(script="gold 77")
    assert replies(script="sheet")[0]["state"]["gold"] == 77


def test_a_question_says_how_to_answer_it():
    assert "squares N level=2" in replies(script="squares 10\nriddle 12\nquit\ngold 1")[-1]["say"][-1]


def test_a_last_game_cut_to_nothing_is_not_replaced(home):
    replies(script="gold 77")
    (save,) = home.glob("games/*/*.garou")
    save.write_bytes(b"")
    assert b"add --new" in run("play").stderr
    assert save.read_bytes() == b""


def test_an_impossible_path_is_named(tmp_path):
    assert run("play", "--save", tmp_path / ("x" * 300)).stderr.startswith(b"loup-garou: ")


def test_a_new_game_keeps_the_old_one(tmp_path):
    replies(script="new First")
    assert replies("--new", script="sheet")[0]["state"]["name"] == "Eoras"
    assert b"Eoras, First: Level 1" in run("games").stdout
    run("play", "--save", tmp_path / "mine")
    assert b"already exists" in run("play", "--new", "--save", tmp_path / "mine").stderr


@pytest.mark.parametrize(
    "saved",
    [b"\xef\xbb\xbf" + SCRIPT.replace("\n", "\r\n").encode(), SCRIPT.replace("\n", "\t\t\r").encode()],
    ids=["notepad", "spreadsheet"],
)
def test_scripts_read_the_same_however_they_were_saved(tmp_path, saved):
    clean = replies("--disc", "manual", "--save", tmp_path / "a", script=SCRIPT)
    assert replies("--disc", "manual", "--save", tmp_path / "b", script=saved) == clean


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_another_encoding_stops_the_script_and_is_named(encoding):
    done = run("play", "--disc", "manual", input=SCRIPT.encode(encoding))
    assert (done.returncode, done.stdout) == (1, b"")
    assert b"Line 1 of the script is not UTF-8" in done.stderr


def test_a_comment_may_be_in_any_encoding():
    assert replies(script="# café\ngold 3".encode("cp1252"))[0]["state"]["gold"] == 3


def test_errors_are_utf_8_too(tmp_path):
    assert "été.garou does not exist" in run("export", "--save", tmp_path / "été.garou", "x.pdf").stderr.decode()


def test_a_mistyped_sub_command_gets_a_suggestion():
    assert b"maybe you meant 'recover'" in run("recovr").stderr


def test_the_emulated_disc_spins_for_chosen_moves_only(tmp_path):
    script = "fight hp=500 strength=0\nattack\nsheet\nattack\nundo\n"
    first, again = (replies("--disc", "sim://?seed=3&fast=1", "--save", tmp_path / n, script=script) for n in "ab")
    left = [reply["state"]["fight"]["enemy_hp"] for reply in first]
    assert 490 <= left[1] <= 495
    assert left[1] == left[2] == left[4] > left[3]
    assert [reply["state"] for reply in first] == [reply["state"] for reply in again]


def test_a_missing_disc_loses_nothing(tmp_path):
    *_, attack, spin = replies("--disc", tmp_path / "no-port", script="fight hp=5 strength=1\nattack\n3\n")
    assert (attack["awaiting"], "no-port" in attack["say"][-1]) == ("spin", True)
    assert spin["state"]["fight"] is None


def test_a_reply_comes_before_the_next_line_and_a_second_copy_is_turned_away():
    with subprocess.Popen([PROGRAM, "play", "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        first.stdin.write(b"gold 3\n")
        first.stdin.flush()
        assert json.loads(first.stdout.readline())["state"]["gold"] == 3
        second = run("play", input=b"gold 4\n")
        assert (second.returncode, b"open in another program" in second.stderr) == (1, True)


def test_a_save_knows_its_game(tmp_path):
    replies("--game", "garou", "--save", tmp_path / "g", script="help")
    assert "rage" in replies("--save", tmp_path / "g", script="help")[0]["state"]
    assert b"holds a game of Garou" in run("--game", "loup-garou", "play", "--save", tmp_path / "g").stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pty")
def test_by_hand_with_completion_and_history():
    ours, theirs = os.openpty()
    environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    player = subprocess.Popen([PROGRAM, "play", "--disc", "manual"], stdin=theirs, stdout=theirs, env=environment)

    def expect(keys, *texts):
        os.write(ours, keys)
        screen = b""
        for text in texts:
            while text not in screen:
                assert select.select([ours], [], [], 30)[0], screen
                screen += os.read(ours, 4096)
            screen = screen.partition(text)[2]

    ready = b"\x1b[?2004h"  # the prompt is taking keys
    try:
        expect(b"", b"Hit Points 10", ready)
        expect(b"learn young r\t", b"ecruit")
        expect(b"\r", b"Learned Young Recruit", ready)
        expect(b"\x1b[A", b"ecruit")
        expect(b"\r", b"already knows", ready)
        os.write(ours, b"quit\r")
        assert player.wait(30) == 0
    finally:
        player.kill()
        os.close(ours)
        os.close(theirs)
