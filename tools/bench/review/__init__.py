"""Measure how true the advice of Look back is, against stronger judges."""
