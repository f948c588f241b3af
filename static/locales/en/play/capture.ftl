capture-question = How do you capture?
capture-other-way = Not how you play?
