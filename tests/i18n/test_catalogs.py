import re
import unicodedata
from pathlib import Path

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po
from hypothesis import given

import gaps
from gaps.core import GAMES, Rules
from gaps.i18n import languages, ngettext, say, say_title, set_language, system_language
from gaps.i18n._language import LOCALES, load
from gaps.i18n._phrases_errors import ERRORS
from gaps.i18n._phrases_rules import RULES
from gaps.i18n._wording import PHRASES
from gaps.service._games.rule_words import explain_rules, rules_title
from tests.support.positions import custom_rules
from tools.page_messages import extract

SOURCE = Path(gaps.__file__).parent
TRANSLATED = languages()[1:]


@pytest.fixture(scope="module")
def messages():
    """Each message in the source, with its plural if it has one."""
    found = extract_from_dir(
        SOURCE,
        [("**.py", "python"), ("**/vendor/**", "ignore"), ("**.js", extract)],
        None,
        {**DEFAULT_KEYWORDS, "Nn_": (1, 2), "t": None, "tn": (1, 2)},
    )
    forms = [(each,) if isinstance(each, str) else each for _, _, each, _, _ in found]
    return {each[0]: each for each in forms}


def fields(text):
    return set(re.findall(r"\{(\w+)\}", text))


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_message_lacks_its_translation_and_none_is_left_over(messages, language):
    assert len(messages) > 400
    assert set(load(language).messages) == set(messages)


@pytest.mark.parametrize("language", TRANSLATED)
def test_translations_keep_their_fields(messages, language):
    for message, translations in load(language).messages.items():
        assert [fields(each) for each in translations] == [
            fields(each) for each in messages[message]
        ]


@pytest.mark.parametrize("language", TRANSLATED)
def test_our_reader_agrees_with_babel(language):
    with Path(LOCALES, f"{language}.po").open("rb") as file:
        entries = [entry for entry in read_po(file) if entry.id]
    assert not any(entry.fuzzy for entry in entries)
    assert load(language).messages == {
        (entry.id[0] if entry.pluralizable else entry.id): (
            list(entry.string) if entry.pluralizable else [entry.string]
        )
        for entry in entries
    }


def test_greek_words_in_capitals_carry_no_accents():
    words = re.findall(r"\w{2,}", str(load("el").messages))
    assert "Ξαναμοίρασμα" in words
    assert [w for w in words if w.isupper() and "\u0301" in unicodedata.normalize("NFD", w)] == []


def test_every_code_in_the_source_has_a_sentence():
    pattern = re.compile(r"""(?:Error\(|message\(|refuse\(|code"?:)\s*"([a-z-]+[a-z])\"""")
    files = [path for ending in ("py", "js") for path in SOURCE.rglob(f"*.{ending}")]
    codes = {code for path in files for code in pattern.findall(path.read_text("utf-8"))}
    assert len(codes) > 100
    assert codes - PHRASES.keys() == set()


@given(custom_rules)
def test_any_rules_can_be_named_and_explained(rules):
    set_language("el")
    assert say_title(rules_title(rules))
    assert all(re.search("[α-ω]", say(line)) for line in explain_rules(rules))


@pytest.mark.parametrize(
    ("rules", "title"),
    [
        ("gaps two-way rounds=2", "Gaps, 2 rounds, two-way"),
        ("gaps ranks=7", "Gaps, cards up to 7"),
        ("montana ranks=6", "Montana, cards up to 6"),
        ("addiction aces", "Addiction, with aces"),
        ("house-of-commons", "House of Commons"),
        ("gaps rounds=2 early-redeal ranks=6", "Gaps, 2 rounds, early redeal, cards up to 6"),
    ],
)
def test_a_game_is_named_by_what_the_player_chose(rules, title):
    assert say_title(rules_title(Rules.parse(rules))) == title


def test_every_named_game_is_explained_differently():
    assert len({str(explain_rules(rules)) for rules in GAMES.values()}) == len(GAMES)


@pytest.mark.parametrize(
    ("left", "card", "said"),
    [
        ("6D", "7D", "μετά το 6♦, μπαίνει το 7♦."),
        ("10D", "JD", "μετά το 10♦, μπαίνει ο βαλές καρό."),
        ("JH", "QH", "μετά τον βαλέ κούπα, μπαίνει η ντάμα κούπα."),
        ("QS", "KS", "μετά την ντάμα μπαστούνι, μπαίνει ο ρήγας μπαστούνι."),
    ],
)
def test_a_greek_card_has_its_own_article(left, card, said):
    set_language("el")
    assert say({"code": "takes-higher", "left": left, "card": card}).endswith(said)


def test_no_greek_sentence_gives_a_card_the_neuter_article_itself():
    neuter = r"\b(?:[Ττ]ο|στο) \{(?:card|left|right|other|move|top)\}"
    assert re.findall(neuter, str(load("el").messages)) == []


def test_plurals():
    set_language("el")
    rounds = [ngettext("{count} round", "{count} rounds", count) for count in (1, 3)]
    assert rounds == ["1 γύρος", "3 γύροι"]


@pytest.mark.parametrize(
    ("locale", "language"), [("el_GR.UTF-8", "el"), ("C", "en"), ("fr_FR", "en")]
)
def test_the_locale_chooses_the_language(monkeypatch, locale, language):
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LC_ALL", locale)
    assert system_language() == language


@pytest.mark.parametrize(
    ("wishes", "language"), [("de:el", "el"), ("en_GB:el", "en"), ("de:fr", "en"), ("C:el", "en")]
)
def test_the_first_known_language_in_the_list_is_spoken(monkeypatch, wishes, language):
    monkeypatch.setenv("LANGUAGE", wishes)
    assert system_language() == language


def test_what_the_page_may_show_names_no_flag_or_command_and_calls_a_move_a_move():
    jargon = re.compile(r"--[a-z]|'gaps |\baction", re.IGNORECASE)
    assert [code for code, words in (ERRORS | RULES).items() if jargon.search(str(words))] == []


def test_a_catalog_leaves_out_fuzzy_entries_and_other_contexts(tmp_path, monkeypatch):
    (tmp_path / "xx.po").write_text(
        'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'
        'msgid "a"\nmsgstr "b\\tc"\n\nmsgctxt "menu"\nmsgid "a"\nmsgstr "d"\n\n'
        '#, fuzzy\nmsgid "e"\nmsgstr "f"\n\nmsgid "g"\nmsgstr ""\n'
    )
    monkeypatch.setattr("gaps.i18n._language.LOCALES", str(tmp_path))
    assert load("xx").messages == {"a": ["b\tc"]}
