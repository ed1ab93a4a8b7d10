"""What stands at the top of the site: the page, its icons, its manifest and its worker."""

import base64
import io
import json
import re
from typing import Any

from PIL import Image

from bubble_pop.language import catalogues
from bubble_pop.language.words import _
from bubble_pop.page.words import WORDS
from bubble_pop.view.drawing.theme import THEMES
from site_build.cache import ROOT, WEB, Files

ICON_SIZES = (192, 512)
SAFE = 0.7  # of an icon, which no phone's mask cuts into
ART = ROOT / "sprites" / "aero"


def _saved(image: Image.Image, kind: str, **how: Any) -> bytes:
    image.save(out := io.BytesIO(), kind, **how)
    return out.getvalue()


def _inline(image: Image.Image, kind: str, **how: Any) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(_saved(image, kind, **how)).decode()}"


def _icon(mascot: Image.Image, size: int) -> bytes:
    with Image.open(ART / "backdrop-tall.jpg") as sky:
        icon = sky.resize((size, size), box=(0, sky.height - sky.width, sky.width, sky.height))
    head = mascot.resize((round(size * SAFE),) * 2, Image.Resampling.LANCZOS)
    icon.paste(head, ((size - head.width) // 2,) * 2, head)
    return _saved(icon, "png", optimize=True)


def _manifest() -> bytes:
    ink = "#" + bytes(THEMES["aero"].ink).hex()
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
        for size in ICON_SIZES
        for use in ("any", "maskable")
    ]
    names = {"name": "Bubble Pop", "short_name": "Bubble Pop", "start_url": "./", "scope": "./"}
    looks = {"display": "standalone", "background_color": ink, "theme_color": ink, "icons": icons}
    return json.dumps(names | looks, indent=2).encode()


def _words() -> dict[str, dict[str, str]]:
    found = {}
    for code in catalogues.available()[::-1]:  # which ends with English again
        catalogues.speak(code)
        found[code.partition("_")[0]] = {key: _(message) for key, message in WORDS.items()}
    return found


def build(site: dict[str, Any], typefaces: dict[str, str], scripts: list[str]) -> Files:
    """`site` is as web/site.d.ts has it. The typefaces and scripts are given by their addresses."""
    mascot = Image.open(ART / "icon.png").convert("RGBA")
    faces = [
        f'@font-face {{ font-family: "{face} Pop"; src: url({url}); font-display: swap; }}\n'
        for face, url in typefaces.items()
    ]
    gaps = {
        "favicon": _inline(mascot.resize((48, 48)), "png"),
        "mascot": _inline(mascot, "webp", quality=85),
        "style": "".join(faces) + (WEB / "style.css").read_text("utf-8"),
        "site": json.dumps(site | {"words": _words()}).replace("<", "\\u003c"),
        "first": (WEB / "first.js").read_text("utf-8"),
        "preloads": "".join(f'<link rel="modulepreload" href="{url}" />' for url in scripts),
        "code": site["folders"]["code"],
    }
    html = re.sub(r"%%(\w+)", lambda gap: gaps[gap[1]], (WEB / "index.html").read_text("utf-8"))
    return {
        "index.html": html.encode(),
        "sw.js": (WEB / "sw.js").read_bytes(),
        "manifest.webmanifest": _manifest(),
        **{f"icon-{size}.png": _icon(mascot, size) for size in ICON_SIZES},
    }
