from Cython.Build import cythonize
from setuptools import setup

# No CUDA header or library is named: the declarations come from the installed solverbind.
setup(ext_modules=cythonize("cython_consumer.pyx", build_dir="build"))
