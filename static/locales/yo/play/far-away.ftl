far-away = Ọ̀rẹ́ ní òkèèrè
    .about = Ẹ ṣí tábìlì kí ẹ fi ìjápọ̀ kan ránṣẹ́. Ẹ ó máa rí ohun tí ẹnìkejì ń ta lójú ẹsẹ̀.
far-away-clock = Aago
    .choice =
        { $seconds ->
            [0] Kò sí aago
           *[other] Ìṣẹ́jú-àáyá { $seconds } fún ìgbésẹ̀
        }
far-away-open = Ṣí tábìlì
far-away-by-link = Fi ìjápọ̀ ta á
join-table = Fi kóòdù wọlé
    .label = Kóòdù tábìlì
    .example = K7QM-2XPD
    .button = Wọlé
link-room-code = “{ $text }” kì í ṣe kóòdù tábìlì, tó ní lẹ́tà àti nọ́ńbà mẹ́jọ.
link-seat-secret = Ìparí ìjápọ̀ àdáni yìí ti sọnù tàbí ó ti bàjẹ́. Ẹ tún un dà kọ.

## Endings

early-win =
    { $how ->
        [out-of-time] Àkókò { $loser-ti } ti tán.
       *[resignation] { $loser-opening } juwọ́ sílẹ̀.
    }
    .brief =
        { $how ->
            [out-of-time] { $winner-opening } borí nítorí àkókò
           *[resignation] { $winner-opening } borí nítorí ìjuwọ́sílẹ̀
        }
early-draw = Àwọn méjèèjì gbà bẹ́ẹ̀.
    .brief = Ọ̀mì, nípa àdéhùn

## What was not done, and why

refused-bad-code = Kóòdù tábìlì ní lẹ́tà àti nọ́ńbà mẹ́jọ, bíi K7QM-2XPD.
