"""Audio to intents, in stages: echo, segmenter, `Utterance`, scoring, decision. `listener` joins them."""
