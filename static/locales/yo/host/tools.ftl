## Your games

unsaved-night = Aṣàwákiri yìí kò fi alẹ́ ayò pamọ́. Ẹ má pa ojú-ìwé yìí dé, kí ẹ sì gba àtẹ ipò sílẹ̀.

## For hosts

host-talk = Kọ́ ọ̀pọ̀ ènìyàn
    .about = Àwọn ẹ̀kọ́ náà ní ìṣẹ́jú mẹ́wàá, lórí pírójẹ́kítọ̀.
host-download = Gbà á sílẹ̀ bíi fáìlì kan
    .about = Gbogbo eré náà, fún ibi tí kò sí íńtánẹ́ẹ̀tì. Kò ní orúkọ nínú: ẹ fi alẹ́ yín pamọ́ láti Sáà, kí ẹ ṣí i nínú rẹ̀.
host-zip = Gba ojú-ìwé náà bíi zip
    .about = Fún ojú-ìwé tiyín. Ẹ tú u, kí ẹ sì gbé fódà náà sórí ayélujára.
host-copy-making = À ń pèsè rẹ̀…
host-copy-failed = A kò rí fáìlì náà ṣe. Ẹ yẹ ìsopọ̀ wò, kí ẹ sì tún gbìyànjú.
host-moved = Ayò kò sí ní àdírẹ́sì rẹ̀ àtẹ̀yìnwá.
    .why =
        { $here ->
            [yes] Ètò mìíràn ń lo ibùdó { $port }. Àwọn alẹ́ kan láti àdírẹ́sì àtẹ̀yìnwá lè má sí níbí. Ẹ ṣí fáìlì sáà yín, tàbí kí ẹ pa ètò náà kí ẹ sì tún Ayò bẹ̀rẹ̀.
           *[no] Ètò mìíràn ń lo ibùdó { $port }. Àwọn alẹ́ yín àtẹ̀yìnwá kò ní hàn níbí. Ẹ ṣí fáìlì sáà yín, tàbí kí ẹ pa ètò náà kí ẹ sì tún Ayò bẹ̀rẹ̀.
        }
    .open = Ṣí fáìlì sáà
