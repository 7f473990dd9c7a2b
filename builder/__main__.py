from builder.artwork.staging import stage_artwork
from builder.client import build_client
from builder.engine import build_engine
from builder.node import install_packages

install_packages()
build_engine()
stage_artwork()
build_client()
