import soak

TESTS = """
import os, pathlib, pytest
pytestmark = pytest.mark.soak

@pytest.mark.parametrize("case", ["one", "two words"])
def test_sound(case):
    assert os.environ["HYPOTHESIS_PROFILE"] == "soak"
    with open("runs", "a") as runs:
        runs.write("x")

def test_crashes_until_mended():
    if not pathlib.Path("mended").exists():
        os.abort()
"""


def test_the_soak_goes_on_where_it_stopped_and_keeps_the_log_of_a_crash(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTEST_PLUGINS", "pytest_timeout")
    (tmp_path / "test_some.py").write_text(TESTS)
    assert soak.main([]) == 1
    (tmp_path / "mended").touch()
    assert soak.main([]) == 0
    assert (tmp_path / "runs").read_text() == "xx"
    [log] = [file.read_text() for file in tmp_path.glob("build/soak/*crashes*.log")]
    assert "Fatal Python error" in log and "in test_crashes_until_mended" in log
    assert "1 passed" in log
    assert soak.main([]) == 0  # having finished, it starts afresh
    assert (tmp_path / "runs").read_text() == "xxxx"
