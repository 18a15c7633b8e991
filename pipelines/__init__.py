"""Item pipelines: classify, collect anchors, relabel at close."""
