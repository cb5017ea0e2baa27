import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.docs import ROOT


def test_the_script_adds_new_messages_and_starts_a_language(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    (tmp_path / "tools").symlink_to(ROOT / "tools")
    locales = shutil.copytree(ROOT / "src/gaps/i18n/locales", tmp_path / "src/gaps/i18n/locales")
    (tmp_path / "src/gaps/new.py").write_text('_("Undo"), _("Shuffle harder")')
    # A ready environment, so that the script installs nothing.
    (tmp_path / ".venv").mkdir()
    (tmp_path / ".venv/bin").symlink_to(Path(sys.executable).parent)
    stamp = 'touch pyproject.toml; echo "$PWD $(cksum <pyproject.toml)" >.venv/ready-dev'
    subprocess.run(["sh", "-ec", f"{stamp}; scripts/messages fr"], cwd=tmp_path, check=True)
    greek, french = ((locales / name).read_text(encoding="utf-8") for name in ("el.po", "fr.po"))
    assert 'msgid "Undo"\nmsgstr "Αναίρεση"' in greek
    assert 'msgid "Shuffle harder"\nmsgstr ""' in greek
    assert 'msgid "Undo"\nmsgstr ""' in french
