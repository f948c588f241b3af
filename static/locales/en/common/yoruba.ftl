### All the Yoruba that the game shows, here so that a speaker can correct it together.

-ayo = { YORUBA("Ayò") }
-full-name = { YORUBA("Ayò Ọlọ́pọ́n") }
-seeds = { YORUBA("ayò") }
-holder = { YORUBA("ọpọ́n") }
-playing = { YORUBA("Ayò Títa") }
-ota = { YORUBA("ọ̀ta") }
-ope = { YORUBA("òpè") }
-marked-greeting = { YORUBA("Mo kí ọ̀ta, mo kí òpè o") }
-unmarked-greeting = { YORUBA("Mo ki ota, mo ki ope e") }
-answer = { YORUBA("Ọ̀ta ń jẹ́, òpè ni kò gbọdọ̀ fọhùn") }
-greeting-meaning = I greet the one who is winning, and salute the one who is losing.
-answer-meaning = The champion is winning, and the novice must not speak.
