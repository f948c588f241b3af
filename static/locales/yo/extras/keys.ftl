## A presenter's keys

key-next = Page Down, Ọ̀tún, Space
    .effect = Lọ síwájú, tàbí ta ihò tí a sàmì sí
key-back = Page Up, Òsì
    .effect = Padà, tàbí sún àmì
key-house = { HOUSE("A") } sí { HOUSE("F") }
    .effect = Yan ihò
key-pause = P
    .effect = Dá títa dúró, tàbí tẹ̀síwájú
key-on = S, L
    .effect = Ọmọ kan tàbí ọwọ́ kan síwájú
key-rewind = Shift pẹ̀lú S, L
    .effect = Ọmọ kan tàbí ọwọ́ kan sẹ́yìn
key-blank = Àmì ìdánudúró, B
    .effect = Bo ojú ìwòran
key-full-screen = F5
    .effect = Kún ojú ìwòran
key-greet = G
    .effect = Kí àwọn tó ń ta ayò
key-code = Q
    .effect = Fi kóòdù QR hàn
