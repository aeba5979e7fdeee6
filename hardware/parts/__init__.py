"""Each printed part stands on z = 0 as it prints, which is also the way up that it is used.

A part with a fit takes a `slack`, which loosens that fit by so many millimetres.
"""
