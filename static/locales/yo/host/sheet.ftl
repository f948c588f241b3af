## The rules sheet

sheet-print = Tẹ̀ ẹ́ jáde
sheet-title = Bí a ṣe ń ta { $rules }
sheet-set-up = Ẹ fi ọmọ mẹ́rin sí ihò kọ̀ọ̀kan. Ẹnìkan yóò di ọmọ kan mọ́wọ́. Tí ẹnìkejì bá mọ ọwọ́ tó wà, òun ni yóò kọ́kọ́ ta; bí bẹ́ẹ̀ kọ́, ẹni tó fi pamọ́ ni.
sheet-no-move = Tí ẹnìkan kò bá lè ta, oníkálùkù yóò kó ọmọ ìlà tirẹ̀. Àká tó pọ̀ jù ló borí.
sheet-table-rules = Òfin tiwa, kì í ṣe ti ìbílẹ̀
sheet-endless = Tí àtalọ kò bá dúró, ẹ dá a padà kí ẹ sì yan ihò mìíràn.
sheet-circling = Tí àwọn ọmọ tó kù bá kàn ń yípo, ẹ dúró kí ẹ sì ka àká.
sheet-circling-kept = Tí àwọn ọmọ tó kù bá kàn ń yípo, oníkálùkù yóò kó ìlà tirẹ̀. Ẹ ka àká.
sheet-greeting = Ṣé ẹ̀ ń kọjá? Ẹ kí àwọn tó ń ta
    .text = Ẹ sọ pé “{ -marked-greeting }”. Ẹni tó ń ṣáájú nìkan ló lè dáhùn.
