"""The battlefield as it is seen: scenery, tanks, shells and blasts."""
