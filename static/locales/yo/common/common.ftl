back = Padà
close = Pa á dé
continue = Tẹ̀síwájú
dismiss = Mú un kúrò
done = Ó tán
explore = Ṣàwárí
hint = Ìtanilólobó
home = Ilé
learn = Kọ́ ọ
menu = Àṣàyàn
new-game = Eré tuntun
next = Èyí tó kàn
optional = Kò pọn dandan
pause = Dúró ná
play = Ta ayò
play-on = Máa ta lọ
projector = Pírójẹ́kítọ̀
redo = Tún un ta
review = Àyẹ̀wò
rules = Òfin
set-up = Ṣètò
share = Pín in
show-me = Fi hàn mí
skip = Fò ó
start = Bẹ̀rẹ̀
try-again = Tún gbìyànjú
undo = Dá a padà
back-to-game = Padà sí eré
blank-screen = Ojú ìwòran ti ṣókùnkùn. Ẹ tẹ bọ́tìnnì èyíkéyìí.
host-link = Ṣèbẹ̀wò
rules-title =
    { $rules ->
        [ayoayo] Ayò oní-fífò àti bíbọ́
        [oware] Oware
        [jerin] J’erin
       *[ayo] Ayò
    }
level-title =
    { $level ->
        [gentle] Jẹ́jẹ́
       *[beginner] Akẹ́kọ̀ọ́
        [casual] Oníwọ̀nba
        [strong] Alágbára
        [expert] Ògbóǹtarìgì
        [perfect] Pípé
        [master] Ọ̀gá
    }
level-summary =
    { $level ->
        [gentle] Kọ̀ǹpútà ṣẹ̀ṣẹ̀ ń mọ eré yìí ni, kì í sì í ṣírò síwájú.
       *[beginner] Kọ̀ǹpútà náà ṣì ń kọ́ ọ, ó sì ń ṣàṣìṣe púpọ̀.
        [casual] Kọ̀ǹpútà ń rí ohun tí ẹ lè jẹ tẹ̀lé e.
        [strong] Kọ̀ǹpútà ń ro ìgbésẹ̀ díẹ̀ síwájú.
        [expert] Kọ̀ǹpútà ń ronú jìnnà, kì í sì í sábà ṣàṣìṣe.
        [perfect] Kọ̀ǹpútà ń ṣírò eré dé òpin, kì í sì í sọ ìṣẹ́gun tó dájú nù.
        [master] Kọ̀ǹpútà ń ronú jinlẹ̀ dé ibi tí agbára rẹ̀ mọ.
    }

## Settings

language = Èdè
    .automatic = Fúnra rẹ̀
    .draft-mark = àkọdánwò
    .model = Ẹ̀rọ AI ló túmọ̀ èyí. Kò tíì sí elédè tó yẹ̀ ẹ́ wò.
    .draft = Àkọdánwò tí ẹ̀rọ AI túmọ̀ ni èyí. Kò tíì sí elédè tó yẹ̀ ẹ́ wò.
language-failed = A kò rí èdè { $name } gbà sílẹ̀.
    .advice = Ẹ yẹ ìsopọ̀ wò, kí ẹ sì tún un yàn nínú Ètò.
settings = Ètò
settings-projector = Tò ó fún pírójẹ́kítọ̀
    .about = Lẹ́tà ńlá tó hàn kedere, fún àwọn tó wà lẹ́yìn gbọ̀ngàn.
settings-sound = Ìró
settings-warnings = Kí olùkọ́ kìlọ̀ nípa ewu
speed = Ìyára títa
    .choice =
        { $speed ->
            [slow] Díẹ̀díẹ̀
           *[normal] Déédéé
            [fast] Kíákíá
            [instant] Lọ́gán
        }
theme = Àwọ̀
    .choice =
        { $theme ->
           *[system] Fúnra rẹ̀
            [day] Ọ̀sán
            [night] Alẹ́
        }

## A presenter's keys

keys-title = Àwọn bọ́tìnnì

feature-fetching = A ń mú apá eré yìí wá…
overdue = Èyí ń pẹ́ jù. Ẹ yẹ ìsopọ̀ wò, tàbí kí ẹ tún ojú-ewé yìí ṣí.
    .reload = Tún un ṣí
feature-failed = A kò rí apá eré yìí gbà sílẹ̀. Ẹ yẹ ìsopọ̀ wò, kí ẹ sì tún gbìyànjú.
