"""The set-up, against a scratch root whose commands are stand-ins that keep their state there."""

import ast
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bubble_pop.content import assets

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the set-up is for Linux")

CABINET = Path(__file__).parents[2] / "cabinet"
UNIT = "etc/systemd/system/bubble-pop.service"
RECORD = "var/lib/bubble-pop-setup.json"
COMMANDS = "dpkg uname python3 getent id gpasswd dpkg-query apt-get apt-mark systemctl install"
COMMANDS += " env runuser"
STAND_IN = r"""#!/bin/sh
cd "$SCRATCH/state"
call="${0##*/} $*"
echo "$call" >>../calls
case $call in "${BROKEN:-none}"*) exit 1 ;; esac
drop() { sed -i "/^$2\$/d" "$1"; }
case $call in
  "dpkg --print-architecture") echo "${USERLAND:-arm64}" ;;
  "uname -m") echo "${KERNEL:-aarch64}" ;;
  "python3 --version") echo "Python ${VERSION:-3.11.2}" ;;
  "python3 -m venv "*) mkdir -p "$3/bin" && ln -sf "$0" "$3/bin/pip" ;;
  "pip install "*) cp /bin/true "${0%/*}/bubble-pop" ;;
  "getent passwd -- pi") echo pi:x:1000:1000::/home/pi:/bin/bash ;;
  "getent passwd -- root") echo root:x:0:0::/root:/bin/bash ;;
  "getent group "*) echo "$2:x:44:" ;;
  "id -nG pi") cat groups ;;
  "gpasswd --add pi "*) echo "$3" >>groups ;;
  "gpasswd --delete pi "*) drop groups "$3" ;;
  "dpkg-query "*) sed 's/^/installed /' packages ;;
  "apt-get install "*) shift 3; printf '%s\n' "$@" a-dependency >>packages ;;
  "apt-get --simulate remove "*) shift 2; printf 'Remv %s [1.0]\n' "$@" $DEPENDENT ;;
  "apt-get remove -y "*) shift 2; for name; do drop packages "$name"; done ;;
  "systemctl enable "*) touch enabled ;;
  "systemctl disable --now "*) rm -f enabled ;;
  "systemctl get-default") echo graphical.target ;;
  "env node --version") echo "${NODE-v20.19.2}" ;;
  "env npm --version") echo 9.2.0 ;;
  "runuser -u pi -- "*/bin/python*" --out "*) mkdir -p "$7" && echo built >"$7/index.html" ;;
  "install -d -o pi "*) mkdir "$4" ;;
  "apt-get update" | "apt-mark auto "* | "systemctl "*) ;;
  *) exit 1 ;;
esac
"""


class Pi:
    def __init__(self, root):
        self.root, self.cabinet = root, CABINET
        for name in ("etc/systemd/system", "usr/local/bin", "var/lib", "opt"):
            (root / name).mkdir(parents=True)
        self.put("state/groups", "pi\nvideo\n")
        self.put("state/packages", "libdrm2\nlibudev1\n")
        self.put("home/pi/.local/share/bubble-pop/records.json", "scores")
        self.put("stand-ins/any", STAND_IN).chmod(0o755)
        for name in COMMANDS.split():
            (root / "stand-ins" / name).symlink_to("any")

    def put(self, name, text=""):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)
        return self.root / name

    def read(self, name):
        return (self.root / name).read_text()

    def files(self):
        found = (path for path in self.root.rglob("*") if path.is_file() and path.name != "calls")
        return {path: path.read_bytes() for path in found}

    def setup(self, *arguments, status=0, **facts):
        self.put("calls")
        done = subprocess.run(
            [sys.executable, "-S", self.cabinet / "setup", "--root", self.root, *arguments],
            env={"PATH": os.defpath, "SCRATCH": str(self.root), "SUDO_USER": "pi", **facts},
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == status, done.stderr
        assert len(done.stderr.splitlines()) == (1 if status else 0)
        return done.stderr or done.stdout


@pytest.fixture
def pi(tmp_path):
    return Pi(tmp_path)


def changes(output, mark):
    return [line.removeprefix(mark) for line in output.splitlines() if line.startswith(mark)]


def test_set_up_twice_and_undone_twice_with_honest_dry_runs(pi):
    fresh = pi.files()
    promised = changes(pi.setup("--dry-run"), "would ")
    assert pi.files() == fresh
    assert changes(pi.setup(), "+ ") == promised
    assert pi.read("state/groups").split() == ["pi", "video", "render", "input", "audio"]
    assert {"python3-venv", "libgbm1", "libegl1"} < set(pi.read("state/packages").split())
    assert "\nUser=pi\n" in pi.read(UNIT)
    assert (pi.root / "state/enabled").exists()
    assert os.access(pi.root / "usr/local/bin/bubble-pop", os.X_OK)

    ready = pi.files()
    pi.setup()
    assert "apt-get" not in pi.read("calls")
    promised = changes(pi.setup("--undo", "--dry-run"), "would ")
    assert pi.files() == ready
    assert changes(pi.setup("--undo"), "+ ") == promised
    assert "systemctl start --no-block getty@tty1" in pi.read("calls")
    assert pi.files() == fresh
    assert "nothing to undo" in pi.setup("--undo")


@pytest.mark.parametrize("step", ["pip install", "gpasswd --add pi input"])
def test_a_set_up_that_broke_halfway_can_be_undone(pi, step):
    fresh = pi.files()
    assert step in pi.setup(status=2, BROKEN=step)
    assert not (pi.root / "state/enabled").exists()
    pi.setup("--undo")
    assert pi.files() == fresh


def test_undo_keeps_libraries_that_other_software_has_come_to_need(pi):
    pi.setup()
    pi.setup("--undo", DEPENDENT="kodi")
    assert "libgbm1" in pi.read("state/packages")
    assert "apt-mark auto a-dependency" in pi.read("calls")


@pytest.mark.parametrize(
    ("arguments", "facts", "file", "reason"),
    [
        ([], {"USERLAND": "armhf", "KERNEL": "armv7l"}, None, "32-bit (armhf). pygame-ce"),
        ([], {"USERLAND": "armhf"}, None, "32-bit (armhf), though its kernel is 64-bit"),
        ([], {"VERSION": "3.9.2"}, None, "has Python 3.9.2"),
        (["--user", "root"], {}, None, "must not run as root"),
        (["--user", "nobody"], {}, None, "no user called"),
        (["--retropie"], {}, None, "is RetroPie installed"),
        ([], {}, "opt/bubble-pop/mine", "in the way"),
        ([], {}, "etc/systemd/system/display-manager.service", "boots to a desktop"),
        (["--site"], {"NODE": "v18.19.0"}, None, "needs Node 20"),
        (["--site"], {"NODE": ""}, None, "needs Node 20"),
        (["--site", "nowhere"], {}, None, "no index.html"),
        (["--undo"], {}, RECORD, "is damaged"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(pi, arguments, facts, file, reason):
    if file:
        pi.put(file)
    before = pi.files()
    assert reason in pi.setup(*arguments, status=2, **facts)
    assert pi.files() == before


def test_a_scratch_root_never_falls_back_on_real_commands(pi):
    (pi.root / "stand-ins/dpkg").unlink()
    assert "dpkg is not in" in pi.setup("--dry-run", status=2)


def test_an_old_python_can_read_the_set_up():
    for name in ("setup", "installer.py", "machine.py"):
        ast.parse((CABINET / name).read_text(), feature_version=(3, 7))


def test_retropie_gets_a_launcher_and_no_service(pi):
    pi.put("home/pi/RetroPie/roms/nes/game.nes")
    fresh = pi.files()
    pi.setup("--retropie")
    assert "systemctl" not in pi.read("calls")
    launcher = pi.root / "home/pi/RetroPie/roms/ports/Bubble Pop.sh"
    assert os.access(launcher, os.X_OK)
    assert "\nexec /opt/bubble-pop/bin/bubble-pop --cabinet" in launcher.read_text()
    assert "run --undo first" in pi.setup(status=2)
    pi.setup("--undo")
    assert pi.files() == fresh


@pytest.mark.parametrize(("result", "prompt"), [("success", True), ("exit-code", False)])
def test_only_a_clean_exit_brings_the_login_prompt_back(pi, result, prompt):
    unit = (CABINET / "bubble-pop.service").read_text()
    assert "\nRestart=on-failure\n" in unit
    command = re.search(r"^ExecStopPost=-\+(.*)", unit, re.MULTILINE)[1].replace("$$", "$")
    settings = {"PATH": pi.root / "stand-ins", "SCRATCH": pi.root, "SERVICE_RESULT": result}
    pi.put("calls")
    subprocess.run(shlex.split(command), env=settings, check=True)
    assert ("getty@tty1" in pi.read("calls")) == prompt


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")
def test_systemd_accepts_the_unit(pi):
    pi.setup()
    pi.put("bin/sh").chmod(0o755)
    pi.put("etc/systemd/system/sysinit.target", "[Unit]\n")
    command = ["systemd-analyze", "verify", f"--root={pi.root}", pi.root / UNIT]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")  # a typo only draws a warning


def test_a_site_is_copied_replaced_kept_and_undone(pi):
    site = pi.put("built/index.html", "first").parent
    pi.put("built/old-0123456789ab/a.js").parent.chmod(0o700)
    fresh, installed = pi.files(), pi.root / "opt/bubble-pop" / assets.INSTALLED_SITE
    promised = changes(pi.setup("--site", site, "--dry-run"), "would ")
    assert pi.files() == fresh
    assert changes(pi.setup("--site", site), "+ ") == promised
    assert (installed / "old-0123456789ab").stat().st_mode & 0o777 == 0o755
    assert "--site brings it up to date" in pi.setup()
    pi.setup("--site", pi.put("newer/index.html", "second").parent)
    assert [file.read_text() for file in installed.iterdir()] == ["second"]
    pi.setup("--undo")
    assert not installed.exists()


def test_a_site_is_built_as_the_user(pi):
    shutil.copytree(CABINET, pi.root / "clone/cabinet")
    pi.cabinet = pi.root / "clone/cabinet"
    pi.setup("--site")
    assert "clone[web]\n" in pi.read("calls")
    assert pi.read(f"opt/bubble-pop/{assets.INSTALLED_SITE}/index.html") == "built\n"
