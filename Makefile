PYTHON ?= python3
BIN := .venv/bin
PLAYER := .venv/player-ready
DEVELOPER := .venv/developer-ready

.PHONY: play app test test-slow test-platforms test-arm soak lint assets screenshots translations bench

play: $(PLAYER)
	$(BIN)/python -m bubble_pop $(ARGS)

app:
	$(PYTHON) start.py app $(ARGS)

test:
	$(PYTHON) start.py test $(ARGS)

test-slow:
	$(PYTHON) start.py test -m slow $(ARGS)

test-platforms: $(DEVELOPER)
	scripts/test_platforms.sh $(ARGS)

test-arm: $(DEVELOPER)
	scripts/test_arm.sh

soak: $(DEVELOPER)
	$(BIN)/python scripts/soak.py $(ARGS)

lint: $(DEVELOPER)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

assets: $(DEVELOPER)
	$(BIN)/python scripts/render_spheres.py
	$(BIN)/python scripts/synth_effects.py
	$(BIN)/python scripts/synth_music.py

screenshots: $(DEVELOPER)
	$(BIN)/python scripts/screenshots.py $(ARGS)

translations: $(DEVELOPER)
	$(BIN)/python scripts/translations.py $(ARGS)

bench: $(PLAYER)
	$(BIN)/python -m bubble_pop bench $(ARGS)

$(PLAYER) $(DEVELOPER): .venv/%-ready: pyproject.toml
	$(PYTHON) start.py set-up $*
