"""Everything on screen: the one loop, its scenes, and what they are drawn with."""
