games-night = Alẹ́ ayò
    .about = Gbogbo ènìyàn tò sí ìlà kan, ẹni tó borí kò dìde, àtẹ ipò sì wà lára ògiri.
night-start = Bẹ̀rẹ̀ alẹ́ ayò

## On the wall

room-invitation = Ẹ yà á láti darapọ̀
    .closed = Ilẹ̀kùn ti tì
    .reconnecting = Àwọn fóònù ń tún so pọ̀
    .picture = Kóòdù QR láti darapọ̀ mọ́ alẹ́ ayò yìí
room-phones = Fóònù
    .waiting = Fóònù: { $names } ń dúró

## Votes

vote-title = Àwùjọ ń bá kọ̀ǹpútà ta
vote-count = { $answered } nínú { $voters } ti dáhùn
    .closed = Ìdìbò ti parí, pẹ̀lú ìbò { $answered }.
vote-badge = Ìbò { $votes }
    .spoken = { board-house }, { vote-badge }
vote-close = Fi ìbò hàn
room-back = Padà sí alẹ́ ayò
