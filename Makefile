PYTHON ?= python3
BIN := .venv/bin
PLAYER := .venv/player-ready
DEVELOPER := .venv/developer-ready

.PHONY: play app web play-web test test-slow test-web test-platforms test-arm soak lint assets screenshots translations bench

play: $(PLAYER)
	$(BIN)/python -m bubble_pop $(ARGS)

app:
	$(PYTHON) start.py app $(ARGS)

web play-web:
	$(PYTHON) start.py $@ $(ARGS)

test:
	$(PYTHON) start.py test $(ARGS)

test-slow:
	$(PYTHON) start.py test -m slow $(ARGS)

test-web: $(DEVELOPER)
	$(BIN)/python scripts/build_site.py
	$(BIN)/python -m pytest -q -m web tests/web $(ARGS)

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
	cd web && { test -d node_modules || npm ci --silent --ignore-scripts; } && npm run --silent lint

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
