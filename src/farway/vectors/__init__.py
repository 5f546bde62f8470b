"""Vector diagrams (V)."""

from farway.vectors.battle import VectorBattle
from farway.vectors.numbers import VectorNumbers
from farway.vectors.pieces import Place, VectorShip

__all__ = ["Place", "VectorBattle", "VectorNumbers", "VectorShip"]
