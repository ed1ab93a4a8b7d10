"""A speech-dispatcher of the test's own, with espeak-ng, whose sound goes down a pipe."""

import fcntl
import os
import subprocess
import threading
import time
from contextlib import suppress

import numpy as np
import psutil

from tests.waiting import wait_for

RATE = 22_050
SETTINGS = """
AudioOutputMethod "libao"
DefaultVolume 100
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
DefaultModule espeak-ng
"""
ALSA = 'pcm.pipe {{ type file; file "{}"; format raw; slave.pcm {{ type null }} }}'


class Daemon:
    def __init__(self, folder):
        self.folder, self.process, self._sound = folder, None, bytearray()
        self.socket = folder / "speech-dispatcher" / "speechd.sock"
        self.socket.parent.mkdir()
        (self.socket.parent / "speechd.conf").write_text(SETTINGS)
        (folder / "alsa.conf").write_text(ALSA.format(folder / "pipe"))
        # Through libao, which writes in pieces small enough to stop between.
        (folder / ".libao").write_text("default_driver=alsa\ndev=pipe\n")
        homes = ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME")
        self.env = dict.fromkeys(homes, str(folder)) | {
            "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
            "SPEECHD_ADDRESS": f"unix_socket:{self.socket}",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder / 'bus'}",
            "BUBBLE_POP_VOICE": "on",
        }
        os.mkfifo(folder / "pipe")
        self._pipe = os.open(folder / "pipe", os.O_RDWR | os.O_NONBLOCK)
        fcntl.fcntl(self._pipe, fcntl.F_SETPIPE_SZ, 4096)
        self._listener = threading.Thread(target=self._listen)
        self._open = True
        self._listener.start()

    def _listen(self):
        """No faster than a loudspeaker would, or there would be nothing left to cut off."""
        while self._open:
            with suppress(BlockingIOError):
                self._sound += os.read(self._pipe, 2 * RATE // 50)
            time.sleep(1 / 50)

    def start(self):
        self.socket.unlink(missing_ok=True)
        self.process = subprocess.Popen(
            ["speech-dispatcher", "--run-single", "--timeout", "0", "--socket-path", self.socket],
            env=os.environ | self.env,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_for(self.socket.exists)

    def kill(self):
        if self.process and self.process.poll() is None:
            daemon = psutil.Process(self.process.pid)
            for process in (daemon, *daemon.children()):  # its synthesisers could outlive it
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self.process.wait()

    def close(self):
        self.kill()
        self._open = False
        self._listener.join()
        os.close(self._pipe)

    @property
    def seconds(self):
        return len(self._sound) / 2 / RATE

    def take(self):
        """Waits for sound and for its end, and gives all that has come since the last time."""
        wait_for(lambda: self.seconds > 0.2)
        heard = 0
        while heard != self.seconds:
            heard = self.seconds
            time.sleep(0.5)
        sound, self._sound = self._sound, bytearray()
        return np.frombuffer(sound, np.int16).astype(float)
