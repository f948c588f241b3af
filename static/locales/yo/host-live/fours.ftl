reminder-fours = Ẹ sọ ọ́ di 4.
    .text = Pẹ̀lú ọmọ ìkẹyìn, tiyín ni. Lójú ọ̀nà, ti oníhò ni.
reminder-last-four = 4 ìkẹyìn.
    .text = Wọ́n ń bá 4 tó ṣáájú lọ.
reminder-feed = Ẹ bọ́.
    .text = Ẹ fún ìlà tó ṣófo ní ọmọ.
