def offers(situation):
    return []
