# quicktions is the standard `Fraction`, compiled. It comes with no types of its own.
from fractions import Fraction as Fraction
