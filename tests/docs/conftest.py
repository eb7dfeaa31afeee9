import pytest


@pytest.fixture(autouse=True)
def in_empty_folder(in_own_folder, tmp_path, monkeypatch):
    (tmp_path / "pytest.ini").touch()  # so that no folder above lends its settings
    (tmp_path / "reader").mkdir()
    monkeypatch.chdir(tmp_path / "reader")
