"""The catalogues, their letters, and choosing one."""

import datetime
import re
import shutil
import sys
from collections import defaultdict

import pygame
import pytest
import translations
import translator_notes

from bubble_pop.backend.drawing import FREDOKA, NOTO, NUNITO
from bubble_pop.backend.pygame import fonts
from bubble_pop.backend.pygame.system import languages as languages_of_the_system
from bubble_pop.language import catalogues, dates, words
from bubble_pop.language.words import _, ngettext, number
from bubble_pop.view.drawing import typefaces
from tests.rig import Keys, Stick

PROMISED = ["de", "es", "fr", "it", "ja", "pl", "pt_BR", "ru"]
each_language = pytest.mark.parametrize("code", catalogues.available()[1:], ids="lang_{}".format)


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    catalogues.speak("en")


@pytest.fixture(scope="module")
def template():
    return translations.template()


def test_every_note_for_translators_is_about_a_message(template):
    assert [message for message in translator_notes.MESSAGES if message not in template] == []


def test_there_are_nine():
    assert set(PROMISED) <= set(catalogues.available())


@each_language
def test_every_message_is_translated_with_the_same_gaps(code, template):
    catalog, faults = translations.read(code), []
    for message in filter(lambda message: message.id, template):
        found, plural = catalog.get(message.id), message.pluralizable
        texts = [""] if not found or found.fuzzy else found.string if plural else [found.string]
        wanted = catalogues.gaps(message.id[1] if plural else message.id)
        if len(texts) != (catalog.num_plurals if plural else 1) or not all(texts):
            faults.append(("missing", message.id))
        elif any(catalogues.gaps(text) != wanted for text in texts):
            faults.append(("gaps", message.id))
    faults += [("unused", one.id) for one in catalog if one.id and one.id not in template]
    assert not faults, f"run `make translations`, and see to these: {faults}"


def test_no_sentence_is_in_another_catalogues_language():
    languages = defaultdict(set)
    for code in PROMISED:
        for message in translations.read(code):
            text = re.sub(r"{.*?}", "", str(message.string))
            if message.id and message.string != message.id and len(re.findall(r"\w\w+", text)) > 3:
                languages[text].add(code)
    assert {text: codes for text, codes in languages.items() if len(codes) > 1} == {}


@each_language
def test_one_typeface_has_every_letter_of_its_words_numbers_and_dates(code):
    assert catalogues.speak(code) == ""
    days = [datetime.date(2027, month, 9) for month in range(1, 13)]
    written = [words.letters(), number(1234567.5), *dates.week()[1], catalogues.own_name(code)]
    written += [*map(dates.month, days), *(dates.day(day.isoformat()) for day in days)]
    letters = "".join(written).replace("\n", "") + "×·°"
    assert typefaces.runs(fonts, letters) == [
        (letters.translate(typefaces.SPACES), typefaces.usual(fonts))
    ]
    assert (typefaces.usual(fonts) == FREDOKA) == (
        code not in ("ja", "pl", "ru")
    ) or code not in PROMISED


@pytest.mark.parametrize(
    ("code", "many", "day"),
    [
        ("en", "1,234,567", "Jan 9, 2027"),
        ("de", "1.234.567", "09.01.2027"),
        ("fr", "1\u202f234\u202f567", "9 janv. 2027"),
        ("ja", "1,234,567", "2027/01/09"),
    ],
)
def test_numbers_and_dates_are_the_languages_own(code, many, day):
    catalogues.speak(code)
    assert (number(1234567), dates.day("2027-01-09"), dates.day("soon")) == (many, day, "soon")


def test_russian_has_its_three_plurals():
    catalogues.speak("ru")
    forms = [ngettext("{count} point", "{count} points", n).split()[-1] for n in (1, 2, 5, 21)]
    assert (len(set(forms)), forms[0]) == (3, forms[3])


@pytest.mark.parametrize(
    ("wanted", "code"),
    [("pt-BR", "pt_BR"), ("pt", "pt_BR"), (" DE_at.UTF-8", "de"), ("en_GB", "en"), ("../de", None)],
)
def test_a_code_reads_as_people_type_it(wanted, code):
    assert catalogues.nearest(wanted) == code


@pytest.mark.parametrize(("system", "code"), [(["sv_SE", "pl_PL"], "pl"), (["sv_SE"], "en")])
def test_the_systems_is_the_default(boot, system_languages, system, code):
    system_languages += system
    rig = boot()
    assert (words.code(), list(rig.stage.profile.folder.notices)) == (code, [])


def test_options_change_it_at_once_even_under_them_and_keep_it(boot):
    rig = boot()
    keys = Keys(rig)
    rig.play()
    keys.pause()
    keys.pick("Options")
    keys.tap("right")
    keys.tap("right")
    assert rig.heading == _("Options") != "Options"
    keys.tap("back")
    assert rig.heading == _("Paused") != "Paused"
    assert rig.stage.devices.keyboard.labels["left"] == _("Left") != "Left"
    rig.close()
    assert (boot(language="ja").stage.profile.options.value.language, words.code()) == ("de", "ja")


def test_so_does_the_operator(boot):
    rig = boot(cabinet=True)
    Keys(rig).tap("f2")
    stick = Stick(rig)
    stick.pick("Language")
    stick.tap("right")
    assert rig.heading == _("Operator")
    boot(cabinet=True)
    assert words.code() == "de"


def spoil(file, how):
    good = catalogues.compiled(file)
    if how == "gap":
        file.write_text(file.read_text("utf-8").replace('msgstr "Level {', 'msgstr "{0}{'), "utf-8")
    elif how == "encoding":
        file.write_bytes(file.read_text("utf-8").encode("utf-16"))
    else:
        file.unlink()
        file.with_suffix(".mo").write_bytes(good[: {"empty": 0, "cut": len(good) // 2}[how]])


@pytest.mark.parametrize("how", ["gap", "encoding", "empty", "cut", "unknown"])
def test_a_damaged_or_unknown_one_gives_english_and_one_notice(boot, tmp_path, monkeypatch, how):
    file = shutil.copy(catalogues.FOLDER / "de.po", tmp_path / "de.po")
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    if how != "unknown":
        spoil(file, how)
    rig = boot(language="tlh" if how == "unknown" else "de")
    rig.stage.choose("theme", "candy")
    (notice,) = rig.stage.profile.folder.notices
    assert (notice.endswith("in English."), rig.scene.focused.label) == (True, "Play")


def test_a_new_language_is_one_file(boot, tmp_path, monkeypatch):
    header = 'msgid ""\nmsgstr "Language: cs\\nContent-Type: text/plain; charset=utf-8\\n"\n'
    (tmp_path / "cs.po").write_text(header + '\nmsgid "Play"\nmsgstr "Hraješ ř"\n', "utf-8")
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    rig = boot(language="cs")
    assert [widget.label for widget in rig.scene.widgets[:2]] == ["Hraješ ř", "Campaign"]
    assert typefaces.usual(fonts) == NUNITO


def test_players_text_is_drawn_as_itself_and_no_word_changes_face():
    assert typefaces.runs(fonts, "café") == [("café", FREDOKA)]
    assert typefaces.runs(fonts, "Seed: Żółć Привет") == [("Seed: Żółć Привет", NUNITO)]
    assert typefaces.runs(fonts, "Seed: 開始") == [("Seed: 開始", NOTO)]
    assert typefaces.runs(fonts, "Zażółć 開始") == [("Zażółć ", NUNITO), ("開始", NOTO)]


def test_japanese_breaks_between_phrases_and_french_keeps_its_marks(rig):
    pen, text = rig.stage.art.pen, "同じ色のバブルを三つそろえると、ぜんぶ消えます。"
    lines = pen.wrap(text, 170, 20)
    assert ("".join(lines), len(lines) > 2) == (text, True)
    assert not [line for line in lines if line[0] in "、。をの" or pen.width(line, 20) > 170]
    assert pen.wrap("Bien joué\xa0!", 1, 20) == ["Bien", "joué\xa0!"]


def test_an_input_methods_composition_is_shown_and_keeps_its_keys(rig):
    keys = Keys(rig)
    rig.stack.push(menu := rig.flow.mode_menu("classic"))
    menu.focus_on(menu.seed)
    rig.wait()
    keys.type("a")
    rig.wait(24)
    before = rig.picture()
    rig.post(pygame.TEXTEDITING, text="あわ", start=2, length=0)
    keys.tap("return")
    assert (menu.seed.text, menu.focused, (rig.picture() != before).any()) == ("a", menu.seed, True)
    keys.type("泡")
    assert (menu.seed.text, menu.seed.composing) == ("a泡", "")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not go by these")
@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ("LANG=en_US.UTF-8 LANGUAGE=fr_CH:fr_FR", "fr"),
        ("LANG=en_US.UTF-8 LANGUAGE=nl:pl:de", "pl"),
        ("LANG=de_DE.UTF-8 LANGUAGE=nl", "de"),
        ("LANG=de_DE.UTF-8 LC_MESSAGES=it_IT.UTF-8", "it"),
        ("LANG=de_DE.UTF-8 LC_MESSAGES=it_IT LC_ALL=es_ES@euro", "es"),
        ("LANG=de_DE.UTF-8 LC_ALL=C", "en"),
        ("", "en"),
    ],
)
def test_on_linux_the_variables_count_in_gettexts_order(monkeypatch, variables, code):
    chosen = dict(pair.split("=") for pair in variables.split())
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, chosen.get(name, ""))
    catalogues.speak(catalogues.SYSTEM, languages_of_the_system())
    assert words.code() == code
