## Your games

unsaved-night = Aṣàwákiri yìí kò fi alẹ́ ayò pamọ́. Ẹ má pa ojú-ìwé yìí dé, kí ẹ sì gba àtẹ ipò sílẹ̀.

## For hosts

host-talk = Kọ́ ọ̀pọ̀ ènìyàn
    .about = Àwọn ẹ̀kọ́ náà ní ìṣẹ́jú mẹ́wàá, lórí pírójẹ́kítọ̀.
host-download = Gbà á sílẹ̀ bíi fáìlì kan
    .about = Gbogbo eré náà, fún ibi tí kò sí íńtánẹ́ẹ̀tì. Kò ní orúkọ nínú: ẹ fi alẹ́ yín pamọ́ láti Sáà, kí ẹ ṣí i nínú rẹ̀.
