home-tagline = Eré Yorùbá ọlọ́mọ 48 àti ihò méjìlá
home-puzzle = Àdììtú òní
strategy-title = Bí a ṣe ń borí
home-lesson = Bá ẹ̀kọ́ lọ
home-blunder = Tún àṣìṣe ṣe
    .search = Wá àwọn àṣìṣe

## Your games

games-title = Àwọn eré yín
unsaved-game = Aṣàwákiri yìí kò fi eré yín pamọ́. Ẹ má pa ojú-ìwé yìí dé, tàbí kí ẹ pín eré náà láti tọ́jú ìjápọ̀ rẹ̀.

## For hosts

host-title = Fún olùṣètò
