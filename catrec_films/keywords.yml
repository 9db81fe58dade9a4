# How the notes' themes and the sources' keywords are tidied. Spellings that differ only in hyphens, spaces or a plural
# are brought together without an entry here.

same:
  true story: [based on true story, based on a true story, true events, based on true events, based on real events]

# These are searched, but are no subject of a film, or give away its end.
dropped: [
  aftercreditsstinger, duringcreditsstinger, beforecreditsstinger, 3d, imax, sequel, prequel, twist ending,
  surprise ending, plot twist, twist, happy ending, tragic ending, sad ending, open ending, ambiguous ending,
]
