"""What each engine's URL may say after its `?`, as the values that its driver means by them.

A URL has only text. Drivers take "false" for true, and pass over names that they do not know, so
each option is either converted here or refused. No driver is needed for that.
"""
