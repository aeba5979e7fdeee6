"""Live-action Garou, chapter four: challenges, health, forms, Renown, spirits and fetishes."""
