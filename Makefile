# Each target sets up what it needs, under .venv and .tools.

PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
SOURCES := pyproject.toml setup.py $(shell find solverbind -type f ! -name '*.pyc' ! -name '*.so')
GPU_EXTRA := $(if $(wildcard /dev/nvidiactl),[cuda],$(if $(wildcard /dev/kfd),[rocm]))

# conda-forge has AMD's real compiler. Without micromamba, the tests that need it are skipped.
HIPRTC := $(if $(shell command -v micromamba),.tools/hiprtc)
# A few neighbouring tests compile most of the kernels, so idle workers must take some over.
PYTEST := OPENBLAS_NUM_THREADS=1 $(if $(HIPRTC),HIPRTC_PREFIX=$(HIPRTC)) $(BIN)/pytest -q -n auto --dist worksteal
ACCEPTANCE := $(PYTEST) tests/acceptance

# The tools are installed uncompiled, which is quicker only if their bytecode is then kept.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-gpu test-oldest test-install lint docs notebooks wheel

demo: $(VENV)/installed
	$(BIN)/python -P -m solverbind demo

test: $(VENV)/installed $(VENV)/tools $(HIPRTC)
	$(PYTEST) -m "not alone"
	ACCELERATE=1 ARRAYS=torch LINALG=torch.linalg $(ACCEPTANCE)
ifeq ($(GPU_EXTRA),)
	DEVICE=rocm:0 SIM_WAVEFRONT=64 LARGEST=70 $(ACCEPTANCE)
	DEVICE=rocm:1 SIM_WAVEFRONT=32 LARGEST=20 $(ACCEPTANCE)
	DEVICE=rocm:0 DRIVER=native SIM_WAVEFRONT=32 SIM_SHARED_BYTES=232448 LARGEST=70 $(ACCEPTANCE)
	DEVICE=rocm:1 DRIVER=native SIM_WAVEFRONT=64 LARGEST=33 $(ACCEPTANCE)
endif

# Needs an NVIDIA GPU, with CuPy, PyTorch and JAX installed for it in .venv.
test-gpu: test
	$(BIN)/pytest -q -m alone
	for kind in cupy torch jax; do ARRAYS=$$kind $(ACCEPTANCE) || exit; done
	ACCELERATE=1 ARRAYS=cupy LINALG=cupy.linalg $(ACCEPTANCE)
	ACCELERATE=1 ARRAYS=jax LINALG=jax.numpy.linalg $(ACCEPTANCE)
	DEVICE=cuda:0 $(ACCEPTANCE)
	DEVICE=cuda:0 SLOW_DOUBLES=1 $(ACCEPTANCE)

# `test` gets the newest release of each dependency, and this the oldest that pyproject.toml allows.
test-oldest: $(BIN)/python
	$(PIP) uv
	$(BIN)/uv pip compile --quiet --extra cuda --extra rocm --extra dask --extra notebook \
		--no-deps --resolution lowest-direct \
		--output-file .tools/oldest.txt pyproject.toml
	PIP_CONSTRAINT=.tools/oldest.txt $(MAKE) test VENV=.tools/oldest

# The documented install must leave alone the cuda-bindings that a PyTorch has put there first.
test-install: $(VENV)/installed
	$(BIN)/python -m tools.check_install dist/*.whl

lint: $(VENV)/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PATH="$(BIN):$$PATH" cython-lint $(shell git ls-files '*.pyx' '*.pxd')
	$(BIN)/mypy
	$(BIN)/lint-imports

# Sphinx reads the installed package's docstrings. It starts afresh, so that it checks every link.
docs: $(VENV)/installed
	$(PIP) --group docs
	rm -rf build/site
	$(BIN)/sphinx-build -M html . build/site --conf-dir docs --fail-on-warning --quiet

# The saved outputs should come from a GPU, with CuPy, PyTorch and JAX installed for it in .venv.
notebooks: $(VENV)/tools
	$(PIP) --group docs
	XLA_PYTHON_CLIENT_PREALLOCATE=false $(BIN)/jupyter execute --inplace examples/*.ipynb

# auditwheel gives the wheel the oldest manylinux tag that its glibc symbols allow.
wheel: | $(BIN)/python
	$(PIP) --group wheel
	rm -rf build/release wheelhouse
	$(BIN)/python -m build --outdir build/release > $(VENV)/build.log || (cat $(VENV)/build.log; false)
	PATH="$(abspath $(BIN)):$$PATH" auditwheel repair --wheel-dir wheelhouse build/release/*.whl
	cp build/release/*.tar.gz wheelhouse
	$(BIN)/twine check --strict wheelhouse/*

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)
	$(PIP) "pip>=25.1" build

# The wheel is built from the sdist, so the tests see what users install.
$(VENV)/installed: $(SOURCES) | $(BIN)/python
	rm -rf dist
	$(BIN)/python -m build > $(VENV)/build.log || (cat $(VENV)/build.log; false)
	$(PIP) --force-reinstall --no-deps dist/*.whl
	$(PIP) "$$(echo dist/*.whl)$(GPU_EXTRA)"
	touch $@

$(VENV)/tools: pyproject.toml | $(VENV)/installed
	$(PIP) --no-compile "$$(echo dist/*.whl)[cuda,rocm,dask,notebook]" --group test --group lint
	touch $@

.tools/hiprtc:
	micromamba create --yes --quiet --prefix ./$@ --channel conda-forge hip-runtime-amd=6.3.3
