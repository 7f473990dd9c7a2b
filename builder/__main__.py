from builder.engine import build_engine
from builder.node import install_packages

install_packages()
build_engine()
