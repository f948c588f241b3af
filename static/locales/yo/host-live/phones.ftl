## On the wall

room-door = Orúkọ tuntun
    .choice =
        { $door ->
            [open] Gbà wọlé
            [approval] Kọ́kọ́ bi mí
           *[closed] Ti ilẹ̀kùn
        }
room-waiting = Orúkọ { $names } ń dúró
    .show = Orúkọ { $names } ń dúró. Fi hàn lójú ìwòran yìí.
room-admit = Gbà wọlé
room-turn-away = Kọ̀ ọ́
room-claimed = Àwọn tó ní fóònù: { $phones } nínú { $people }
room-host-code = Kóòdù olùṣètò
    .about = Láti darí alẹ́ ayò lórí fóònù yín, ẹ ṣe kóòdù tó ní lẹ́tà { $least } ó kéré tán. Lẹ́yìn náà ẹ ya kóòdù QR, kí ẹ yan “Èmi ni olùṣètò”.
    .set =
        { $phones ->
            [0] Kóòdù ti wà. Lórí fóònù yín, ẹ ya kóòdù QR, kí ẹ yan “Èmi ni olùṣètò”.
            [1] Fóònù kan ti tẹ kóòdù náà. Kóòdù tuntun yóò tì í mọ́ ìta.
           *[other] Fóònù { $phones } ti tẹ kóòdù náà. Kóòdù tuntun yóò tì wọ́n mọ́ ìta.
        }
    .keep = Lò ó
    .short = Kóòdù gbọ́dọ̀ ní lẹ́tà { $least } ó kéré tán.
room-seat-on-phones = Kí { $one } àti { $other } ta lórí fóònù wọn
room-watch = Wòran

## Votes

vote-turn = Ó kan àwùjọ

## A guest’s phone

report-disputed = Ọ̀rọ̀ àwọn méjèèjì kò bára mu.
report-said = { $name } sọ pé { $winner } ló borí.
    .won = { $name } sọ pé òun borí.
    .draw = { $name } sọ pé ọ̀mì ni.

room-returning = Ó ti wà nínú àkọsílẹ̀. Fóònù yìí ni yóò gba ipò rẹ̀.
