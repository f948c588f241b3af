## On the wall

room-unreachable = Fóònù kò lè dé kọ̀ǹpútà yìí. Ẹ wọ Wi-Fi yàrá yìí, kí ẹ sì tún Start Ayo ṣí (tàbí “ayo serve --lan”).
room-address = Àdírẹ́sì ara ògiri
room-release = Tú u sílẹ̀

## Votes

vote-play = Ta { $house }
vote-again = Tún un ta

room-refused = Sáfà kò ní àyè fún àwọn fóònù alẹ́ yìí báyìí. Ẹ fi ọwọ́ tẹ̀síwájú.
    .table = Sáfà kò lè ṣí tábìlì fún àwọn tó ń ta lórí fóònù. Ó ṣì ń gbìyànjú, tàbí kí ẹ kọ àbájáde wọn.
    .page-too-old = Ojú ìwé yìí ti gbó ju sáfà lọ. Ẹ tún un ṣí láti gbọ́ àwọn fóònù.
    .server-too-old = Sáfà ti gbó ju ojú ìwé yìí lọ. Ẹ sọ ọ́ di tuntun láti gbọ́ àwọn fóònù.
    .too-large = Alẹ́ yìí ti tóbi jù fún sáfà. Ẹ fi ọwọ́ tẹ̀síwájú, tàbí kí ẹ bẹ̀rẹ̀ òmíràn.
