### Somali. Model-translated, and awaiting a native speaker's review.
### Terms: kaar (card), tiir (column), guri (foundation, home), qaybin (deal), tallaabo (move),
### furan (face up), qarsoon (face down), aasan (buried), nooc (suit), tababare (coach), isku-day (try),
### talo (hint), tilmaan (nudge), qooraansi (peek), la caawiyay (helped), caddaalad (fair),
### tallaabooyin gaar ah (own moves), maalinle (daily), xujo (puzzle), cashar (lesson), tartan (challenge).
### A step is an imperative, so it is quoted where a sentence uses it as a noun.

language-name = Soomaali
language-note = Turjumaadaha waxaa sameeyay mashiin, waxayna sugayaan inay hubiyaan dad afkooda hooyo ku hadla.
list = { $first }, { $second }
sentences = { $first } { $second }

## Cards and moves

card-letters = A J Q K
rank-name =
    { $rank ->
        [1] Yeeke
        [11] Gulaam
        [12] Raani
        [13] Boqor
       *[other] { $rank }
    }
card-name =
    { $suit ->
        [C] { $rank } karaawil
        [D] { $rank } dheeman
        [H] { $rank } haartiin
       *[S] { $rank } isbiig
    }
step-onto = { $card } dul saar { $target }
step-empty = { $card } gee tiir madhan
step-column = { $card } gee tiirka { $column }
step-home = { $card } gee guriga

## What happened

title-deal = Qaybinta { $deal }
title-daily = Maalinle { $date } (qaybinta { $deal })
# Checked.
title-board = Miiskaaga
title-of-game = { $game }: { $title }
title-daily-short = Maalinle, { $date }
move-count = { $count } tallaabo
introduction =
    { $count ->
        [0] { $title }.
        [one] { $title }, hal tallaabo ka dib.
       *[other] { $title }, { $count } tallaabo ka dib.
    }
moved =
    { $count ->
        [0] La ciyaaray: { $step }.
        [one] La ciyaaray: { $step }, iyadoo hal kaar saaran yahay.
       *[other] La ciyaaray: { $step }, iyadoo { $count } kaar saaran yihiin.
    }
# Checked.
turned-up = { $card } ayaa ka furmay tiirka { $column }.
went-home =
    { $count ->
        [one] { $cards } wuxuu tagay guriga.
       *[other] { $cards } waxay tageen guriga.
    }
many-went-home = { $count } kaar ayaa guriga tagay.
undone = Waa laga noqday: { $step }.
put-back = { $card } meeshiisii ayaa lagu celiyay.
restarted = Waxaad ku noqotay bilowga. "Ku celi" ayaa tallaabooyinkaaga soo celinaya.
won =
    { $count ->
        [one] Waxaad ku guuleysatay hal tallaabo iyo { $time }.
       *[other] Waxaad ku guuleysatay { $count } tallaabo iyo { $time }.
    }
stuck-no-moves = Tallaabo ma harin. Ka noqo, ama bilow qaybin cusub.
stuck-shuttling = Hore looma socon karo: kaararku way kala gooshi karaan uun. Ka noqo, ama bilow qaybin cusub.
can-finish = Inta hartay iskeed ayay u ciyaarmaysaa.
given-up = { $title } hadda waa guuldarro, haddii aadan ku soo noqon oo ku guuleysan.
stuck-as-dealt = Qaybintan bilowgaba hore looma socon karo. Isku day mid cusub.

## Earlier tries

line-in-play = Hadda miiska ayay saaran tahay.
line-branch = Laga bilaabo tallaabada { $number }: { $step }.
line-then = Dabadeed tallaabada { $number }: { $step }.
line-reach = { $count } tallaabo, { $hidden } qarsoon.
line-named = Waxaad gelisay { $card } tallaabada { $number }.
line-renames = Isku-daygan waxaad gelisay { $card } halkii { $other }.
line-won = Guul, { $count } tallaabo.
went-to-line = Waa kan isku-daygaas, { $count } tallaabo ka dib.

## What stands, and what is offered

arrived-resumed = Waa tan ciyaartan sidii aad uga tagtay.
arrived-left = Ciyaartaadii u dambaysay waa la kaydiyay.
arrived-gave-up = Ciyaartaadii u dambaysay waa guuldarro, haddii aadan ku noqon oo ku guuleysan.
arrived-elsewhere =
    { $count ->
        [0] { $title } waxay ka socotaa qalabkaaga kale.
        [one] { $title } waxay ka socotaa qalabkaaga kale, hal tallaabo ka dib.
       *[other] { $title } waxay ka socotaa qalabkaaga kale, { $count } tallaabo ka dib.
    }
showing = Tallaabada { $number }/{ $count }: { $step }
# Checked.
sign-winnable = Guul jirta
# Checked.
sign-unwinnable = Guul ma jirto
sign-unknown = Lama sheegi karo
sign-thinking = Waa la fikirayaa…
badge-not-counted = Lama tirinayo
badge-replay = Ku-celis
badge-given-up = Laga tanaasulay
offer-play-hint = Ciyaar
offer-show-move = Tus tallaabada
offer-show-plan = Qorshe buuxa
offer-earlier = Tii hore
offer-later = Tan xigta
offer-show-me = I tus guul
offer-peek = Qooraanso
offer-pause = Hakad
offer-go-on = Sii wad
offer-next-move = Tallaabo xigta
offer-stop = Jooji
offer-rewind = Dib ii celi
offer-why = Sababta?
offer-why-next = Xigta
offer-undo = Ka noqo
offer-restart = Dib u bilow
offer-new = Qaybin cusub
offer-review = Dib-u-eegis
offer-finish = Dhammee
offer-back = Ciyaartii hore
offer-afresh = Bilow cusub
offer-continue = Sii wad
offer-give-up = Ka tanaasul
offer-coach = Wad tababarka

## Where a card can go

needs-host =
    { $colour ->
        [red] { $card } wuxuu u baahan yahay { $rank } cas.
       *[black] { $card } wuxuu u baahan yahay { $rank } madow.
    }
needs-empty-column = { $card } wuxuu u baahan yahay tiir madhan.
needs-card = { $card } wuxuu u baahan yahay { $target }.
needs-either = { $card } wuxuu u baahan yahay { $first } ama { $second }.
needs-card-or-column = { $card } wuxuu u baahan yahay { $target } ama tiir madhan.
king-is-settled = { $card } horeba wuxuu u leeyahay tiir u gaar ah.
can-go-home = { $card } guriga wuu tagi karaa.
column-is-empty = Tiir baa madhan.
host-free = { $card } wuu ka bannaan yahay tiirka { $column }.
host-buried =
    { $count ->
        [one] { $card } hal kaar ayaa ka saaran tiirka { $column }.
       *[other] { $card } { $count } kaar ayaa ka saaran tiirka { $column }.
    }
host-same-column = { $card } isla tiirkan ayuu ku jiraa.
hosts-face-down =
    { $count ->
        [one] Kan kale weli wuu qarsoon yahay.
       *[other] Labaduba weli way qarsoon yihiin.
    }
host-home = { $card } guriga ayuu joogaa.
host-face-down = { $card } weli wuu qarsoon yahay.

## Refusals

refusal-face-down = { $card } ma furna.
refusal-already-home = { $card } guriga ayuu joogaa, kamana soo noqon karo.
# Checked.
refusal-covered = { $card } kaarar kale ayaa saaran.
refusal-same-column = { $card } horeba wuxuu ugu jiraa tiirkaas.
refusal-not-a-king = Tiir madhan Boqor keliya ayaa gala.
refusal-no-empty-column = Tiir madhan ma jiro.
refusal-not-next = { $first } waa inuu guriga tagaa { $card } ka hor.
refusal-card-has-no-move = { $card } meel uu tago ma leh.
refusal-several-moves = { $card } wax ka badan hal meel ayuu tagi karaa.
refusal-choices = Mid ka dooro: { $moves }.
refusal-empty-column = Tiirka { $column } wuu madhan yahay.
refusal-none-fits = Tiirka { $column } kuma jiro kaar furan oo la saari karo { $target }.
refusal-no-king = Tiir madhan Boqor keliya ayaa gala, tiirka { $column }-na Boqor furan ma leh.
refusal-several-fit = Wax ka badan hal kaar oo tiirka { $column } ah ayaa halkaas tagi kara.
refusal-unknown-card = Fur kaarka tiirka { $column }. Waa kee?
not-turned-up = Kaarka cusub ma noqon karo { $card }.
turns-up-next = { $card } guriga ayuu aadayaa. Fur kaarka xiga ee tiirka { $column }. Waa kee?
# Checked.
turned-up-instead = Kaarkee baa ka furmay tiirka { $column }, haddii aanu ahayn { $card }?
seen-in-column = Wuxuu ku furan yahay tiirka { $column }.
seen-at-home = Mar hore ayuu guriga tagay.
nothing-named = Weli kaar kuma aadan gelin ciyaartan.
correct-in-text = Si aad u beddesho kaar ciyaarta la socday, ku sax qoraalka ciyaarta oo mar kale fur.
turns-up-under = { $cards } sidoo kale gee guriga, oo fur kaarka tiirka { $column }. Waa kee?
mend-which = Markaa waa inuu kaar hore khaldan yahay. Kaarkee baad hadda furtay?
mend-in-column = Waxaan tiirka { $column } ku hayaa { $card }. Kaarkee ayaa dhab ahaan halkaas yaal?
mend-at-home = Waxaan guriga ku hayaa { $card }. Kaarkee ayaa dhab ahaan halkaas tagay?
mend-seen = { $card } halkaas ma oolli karo.
mend-not-at-home = Haddii { $card } galo booska { $wrong }, guriga kaar ayaa ka maqnaanaya. Ka noqo ilaa { $wrong } tiirkiisa ku noqdo, oo halkaas ku sax.
mend-unplayed = "{ $step }" lama oggola, sidaas darteed lama ciyaarin.
real-moves = Kaararkaaga dhabta ahna dhaqaaji: { $steps }.
real-moves-back = Haddii aad kaararkaaga dhabta ah dhaqaajisay, soo celi: { $steps }.
real-home = { $cards } gee guriga
real-face-down = { $card } gembi
real-as-shown = Kaararkaaga dhabta ah u dhig sida ay u muuqdaan.
real-game-over = Ciyaartu way dhammaatay: hore looma socon karo.
coach-started = Tababaruhu wuu kula ciyaarayaa, sidaas darteed guushu waxay noqonaysaa mid la caawiyay.
coach-stopped = Tababaruhu wuu joogsaday. Talo weydiiso si aad u soo celiso.
coach-needs-real-table = Tababaruhu wuxuu kula ciyaaraa miis dhab ah oo keliya. Talo weydiiso.
table-untitled = Miiskan waxaa loo ciyaarayaa Yukon. Haddii ay tahay { $game }, korkiisa ku qor "Rules: { $game }".
not-named = Ma aadan gelin { $card }. Waxaad gelisay { $cards }.
corrected = { $card } ayaa galay booskii { $wrong }.
corrected-taking-back =
    { $count ->
        [one] Tallaabo dambe hadda ma habboona, waana laga noqday.
       *[other] { $count } tallaabo oo dambe hadda ma habboona, waana laga noqday.
    }
nothing-to-undo = Ma jiraan wax laga noqdo.
nothing-to-redo = Ma jiraan wax lagu celiyo.
# Checked.
cannot-finish = Ciyaartu weli iskeed uma dhammaan karto.
no-game = Weli ciyaar ma jirto. Marka hore mid bilow.
no-such-game = Ciyaartaas ma jirto.
no-such-rules = Ma jirto ciyaar "{ $text }" ah. Mid ka dooro: { $names }.
not-in-kpat = KPat ma ciyaari karo { $game }. Taa beddelkeeda kaydi diiwaanka ciyaarta.
no-such-line = Ciyaartani isku-daygaas ma laha.
# Checked.
nothing-to-give-up = Ciyaar aan dhammaan oo keliya ayaa laga tanaasuli karaa.
no-earlier-game = Ma jirto ciyaar hore oo lagu noqdo.
no-such-move = Ciyaartu waxay ku eg tahay tallaabada { $count }.
one-source = Bixi mid keliya oo ka mid ah "deal", "text" iyo "data".
bad-request = Kani ma aha codsi: { $cause }.
unknown-field = Amarkani ma laha qayb la yiraahdo "{ $name }", markaa waa la iska indhatiray.
no-first-part = Faylkaas waa la hakiyay. Mar kale bilow.
bad-setting = "{ $name }" wuxuu noqon karaa mid ka mid ah: { $values }.
no-such-setting = Dejinta "{ $name }" ma jirto. Dejintu waa: { $names }.
outdated = Kaararku way dhaqaaqeen intaan jawaabtu diyaar noqon.

## Other windows and storage

stale = Daaqad kale ayaa ciyaartan beddeshay, markaa taas lama ciyaarin. Hadda waa sidan.
caught-up = Daaqad kale ayaa ciyaartan beddeshay. Hadda waa sidan.
cannot-save = Digniin: lama kaydin karo ({ $cause }). Waad sii ciyaari kartaa, laakiin tallaabooyinka cusub way lumayaan markaad baxdo. Faylku waa { $place }
cannot-read = Digniin: lama akhrin karo { $place } ({ $cause }). Sidiisii ayaa loo daayay, waadna sii ciyaari kartaa.
saving-again = Kaydintu mar kale way shaqaynaysaa, waxbana ma lumin.
saving-aside = Tallaabooyinkaagu waxay galayaan nuqul kayd ah, maxaa yeelay faylka ciyaartan wuu mashquulsan yahay ama lama isticmaali karo. Waxba ma lumayaan: labada waa la isku dari doonaa.
# Checked.
later-release = Digniin: { $place } waxaa qoray nooc Yukon ah oo kan ka dambeeyay. Sidiisii ayaa loo daayay.
file-gone = Digniin: faylkii ciyaartaadii u dambaysay wuu maqan yahay: { $place }
damaged = Digniin: fayl xumaaday ayaa dhinac loo dhigay. Waxaa lagu hayaa { $place }
damaged-recovered =
    { $count ->
        [0] Digniin: ciyaar kaydsan ayaa xumaatay, bilowgeeda keliya ayaana la soo celiyay. Faylka waxaa lagu hayaa { $place }
       *[other] Digniin: ciyaar kaydsan ayaa xumaatay, waxaana la soo celiyay { $count } tallaabo. Faylka waxaa lagu hayaa { $place }
    }

## Faults in text

on-line = sadarka { $line }:
fault-too-large = Kani aad buu u weyn yahay: xadku waa 16 MB.
# Checked.
fault-too-many-moves = Tallaabooyinku aad bay u badan yihiin: xadku waa 100,000.
fault-not-text = Kani waa fayl binary ah, ma aha ciyaar Yukon ah. Haddii uu qoraal yahay, u kaydi UTF-8 ahaan.
fault-encoding = Sadarkani ma aha UTF-8. Faylka u kaydi UTF-8 ahaan, ka dibna mar kale fur.
fault-unknown-line = "{ $text }" lama fahmin. Haddii ay faallo keliya tahay, ku bilow #.
# Checked.
fault-may-name-game = "{ $text }" waxay magacaabi kartaa ciyaar. Booskeeda ku qor "Rules: Yukon", "Rules: Russian" ama "Rules: Alaska".
fault-may-name-order = "{ $text }" waxay sheegi kartaa sida kaararku u kala horreeyaan. Tiir kasta ka bilow kaarka ugu aasan, erayadanna ka saar.
fault-may-name-program = "{ $text }" waxay magacaabi kartaa barnaamij kale, oo qaybinnadiisa si kale u lambareeya. Erayadan ka saar, oo qor 172 qaybinta KPat ama pysol:172 tan PySolFC.
fault-may-name-count = "{ $text }" waxay sheegi kartaa kaararka qarsoon. Taas ku muuji tiirarka, erayadanna ka saar.
fault-counted-and-named = Lambarkani wuxuu tirin karaa kaararka qarsoon, laakiin dhammaan 52-ka kaar waa la magacaabay.
fault-beside-table = "{ $text }" waxay ku taal midigta tiirka toddobaad. Guriga sii sadar u gaar ah, sida "Foundations: 2C AH", ama ka tag haddii uu madhan yahay.
read-as-table =
    { $count ->
        [0] Waxaa loo akhriyay { $game }, kaarna ma qarsoona.
        [one] Waxaa loo akhriyay { $game }, iyadoo hal kaar qarsoon yahay.
       *[other] Waxaa loo akhriyay { $game }, iyadoo { $count } kaar qarsoon yihiin.
    }
read-as-deal = Waxaa loo akhriyay { $game }, qaybinta { $deal }.
read-as-moves = Waxaa ku xiga { $count } tallaabo.
fault-no-game = Halkan ciyaar kuma jirto. Qor qaybin, sida "Deal: 172", ama toddobada tiir ee miis.
fault-not-a-card = "{ $text }" kaar ma aha. Isku day 8H, TS ama 10♠.
fault-not-a-move = "{ $text }" tallaabo ma aha. Isku day 8H-9S, KD-E ama 2C-F.
fault-not-a-deal = "{ $text }" qaybin ma aha. Isku day 172, pysol:32001, russian:172, daily ama daily:2026-12-25.
fault-not-a-range = "{ $text }" taxane ma aha. Lambarka yar hor mari: 1..1000 ama pysol:32000..41999.
fault-no-such-deal = Qaybinta "{ $text }" ma jirto. Lambarradani waa 1 ilaa { $last }.
fault-doubled = { $card } laba jeer ayuu ku jiraa.
fault-doubled-on-line = { $card } laba jeer ayuu ku jiraa sadarka { $line }.
fault-doubled-on-lines = { $card } laba jeer ayuu ku jiraa, sadarrada { $first } iyo { $second }.
fault-missing =
    { $count ->
        [one] { $cards } wuu maqan yahay.
       *[other] { $cards } way maqan yihiin.
    }
fault-unknown-count = { $unknown } kaar ayaa loo qoray <??>, laakiin { $absent } kaar ayaan la magacaabin. Labada tiro waa inay isku mid noqdaan.
# Checked.
fault-extra-column = Kani waa tiir siddeedaad, miiskuna toddoba ayuu leeyahay.
# Checked.
fault-few-columns = Miisku wuxuu leeyahay toddoba tiir, kanina wuxuu leeyahay { $count }. Tiir madhan u qor -.
fault-column-order = Tiirka { $column } ayaa halkan ku habboon.
fault-face-down-on-top = Kaar qarsoon ayaa saaran mid furan. Tiir kasta ka bilow kaarka ugu aasan.
fault-bracket = Qaanso ayaan lammaane lahayn. Kaarka qarsoon waxaa loo qoraa sida <8H>.
fault-unclear-face-down = Ma cadda kuwa kaararkan ka qarsoon.
fault-unclear-order = Tiradu waxay ka dambaysaa kaararka, markaa ma cadda cidhifka tiirkan ee ugu sarreeya.
fault-unlike-a-deal = Kaararku ma noqonayaan 52. Tiirka { $column } wuxuu leeyahay { $down } qarsoon iyo { $up } furan, halka qaybin cusub ay leedahay { $dealtdown } iyo { $dealtup }.
face-down-form = Haddii ay qarsoon yihiin, tiir kasta ku bilow calaamad mid kasta ah, ama tiradooda: <??> <??> KH JS, ama (2) KH JS.
fault-unclear-row = Sadarradu waxay u eg yihiin inay tiirarka gudub u maraan, laakiin ma cadda tiirka uu ku jiro kaar kasta oo sadarkan ah. Meel kasta oo bannaan geli -, ama tiir kasta sadar u qor.
fault-other-json = Kani wuxuu u eg yahay JSON barnaamij kale. Yukon ma garan karo dhanka ay tiirarku u socdaan iyo kaararka qarsoon toona.
board-form = Toddobada tiir mid kasta sadar u qor, adigoo ka bilaabaya kaarka ugu aasan. Kaarka qarsoon u qor <9H>, ama <??> haddii aan la aqoon: <??> <??> KH JS TS 3S 2C
fault-unknown-on-top = <??> ugu dambeeya tiirkan waxba ma saarna, markaa wuu furan yahay. Sheeg kaarka uu yahay.
fault-second-foundation = { $card } waa gurigii labaad ee noociisa. Qor kaarka ugu sarreeya nooc kasta oo keliya.
fault-second-game = Ciyaar labaad ayaa halkan ka bilaabmaysa. Faylku hal ciyaar oo keliya ayuu qaadaa.
fault-unknown-format = Yukon-kani ma yaqaan qaabka "{ $text }". Mid ka cusub ayaa laga yaabaa inuu yaqaan.
fault-other-rules = Tani waa ciyaar "{ $text }" ah, ma aha Yukon, Ruush ama Alaska.
fault-two-rules = Xeerarka waxaa loo sheegay { $first } iyo { $second } labadaba.
fault-illegal-move = Tallaabada { $number }, { $step }, lama oggola.
fault-json = Faylkan Yukon wuu xumaaday ama wuu go'ay sadarka { $line }, markaa waxba lama akhrin.
fault-not-ours = Faylkan JSON kuma jiraan ciyaaro Yukon ah. Haddii uu yahay miiska barnaamij kale, Yukon ma garan karo dhanka ay tiirarku u socdaan iyo kaararka qarsoon toona.
fault-history-too-large = Taariikhdu aad bay u weyn tahay: xadku waa 1 GB, ku dhowaad hal milyan oo ciyaarood.
# Checked.
fault-later-release = Faylkan waxaa qoray nooc Yukon ah oo kan ka dambeeyay, kanina ma akhrin karo.
no-move-recovered = Tallaabo lagama akhrin karin faylka xumaaday, markaa lama furin.
# Checked.
some-moves-recovered = Digniin: faylku wuu xumaaday. Tallaabooyinka xeerarku oggol yihiin oo keliya ayaa la akhriyay.

## Other programs' files

place-line = Dhibaatadu waxay ku jirtaa sadarka { $line }.
place-byte = Dhibaatadu waxay ku jirtaa baytka { $byte }.
# Checked.
import-too-large = Faylku aad buu u weyn yahay: wuxuu dhaafay 16 MB ama 100,000 tallaabo, ama wuxuu sidaa wax ka badan inta ciyaari qaaddo.
import-other-game = Tani waa ciyaar { $name } ah oo kaydsan, ma aha Yukon, Ruush ama Alaska.
import-no-cards = Ciyaarta kaydsan kaarar kuma jiraan.
import-cut-short = Faylku wuu go'an yahay.
import-damaged = Faylku wuu xumaaday: "{ $text }" kuma habboona.
import-bad-deck = Kaararku ma aha turub dhammaystiran.
import-impossible = Kaararku waxay u yaallaan si aanay ciyaari keeni karin.
import-partial =
    { $count ->
        [one] Digniin: tallaabada koowaad oo keliya ayaa la akhrin karay.
       *[other] Digniin: { $count } tallaabo ee ugu horreeya oo keliya ayaa la akhrin karay.
    }
import-position-only = Digniin: miiska waxaa la furay tallaabooyinkiisii la'aantood.
import-not-the-deal = Digniin: kuwani ma aha kaararka qaybinta { $deal }, markaa ciyaartu lambar ma leh.
# Checked.
import-ace-sent-home = { $card } guriga ayuu tagay, waayo halkan Yeeke aan waxba saarnayn had iyo jeer wuu tagaa.
import-ace-moved = Tallaabada { $number } ka dib, { $card } tiir ayaa la saaray. Halkan Yeekuhu guriga ayuu ku haraa, markaa tallaabadaas waa laga tagay.
import-taken-back = Tallaabada { $number } waxay { $card } ka soo celinaysaa guriga. Taas halkan lagama oggola, markaa ciyaartu waxay bilaabmaysaa tallaabadaas ka dib.
not-one-game = Faylkani wuxuu sidaa tirakoob ama ciyaaro badan, ma aha hal ciyaar. Taa beddelkeeda soo geli.
imported-history = Ciyaaraha lagu daray: { $count } ka mid ah { $total } faylka ku jira.
imported-merged = Ciyaaraha la cusboonaysiiyay: { $count }.
imported-known = Inta kale hore ayay u joogeen.
# Checked.
imported-moved = Miisku hadda wuxuu muujinayaa halkii nuqulka kale gaaray.
imported-other-lines = Tallaabooyinkaagu waxay ku jiraan "Isku-dayadii hore".
# Checked.
imported-unsaved = Ciyaaraha la kaydin waayay: { $count }.
import-cannot-save = Lama kaydin karo ({ $cause }). Taas hagaaji, ka dibna faylka mar kale soo geli. Meeshu waa { $place }
imported-damaged =
    { $count ->
        [one] Digniin: ciyaarta { $id } ee faylka way xumaatay, waxaana laga akhriyay intii suurtogal ahayd.
       *[other] Digniin: { $count } ciyaarood oo faylka ku jira ayaa xumaaday, tan u horraysaana waa { $id }. Mid kasta waxaa laga akhriyay intii suurtogal ahayd.
    }
# Checked.
imported-later = Digniin: ciyaaraha uu qoray nooc Yukon ah oo dambe waa laga tagay: { $count }.
imported-totals = Tirakoobkii { $program } ee { $game } waa lagu daray: { $played } la ciyaaray, { $won } guul.
imported-broken = Digniin: faylku wuu xumaaday ama wuu go'ay sadarka { $line }. Ciyaaraha ka horreeya oo keliya ayaa la akhriyay.
cannot-export = Ciyaarahaaga lama akhrin karo, markaa nuqul lama samayn.
export-incomplete = Digniin: ciyaaraha la akhrin waayay kuma jiraan nuqulkan: { $count }.
import-not-found = Tirakoobka { $program } lagama helin gudaha { $place }. Haddii aad hayso faylkiisa { $name }, u dhiib yukon import.
import-several-installs = { $program } wax ka badan hal mar ayaa la rakibay. Mid ayaa nuqul noqon kara, markaa waxaa la tiriyaa oo keliya kan ugu ciyaaraha badan.
import-several-players = Ciyaaraha dhammaan { $count } ciyaartoy ee faylka ku jira waa la wada tirinayaa.
imported-nothing = Ciyaarahan dhammaantood hore ayaa loo tiriyay.

## The solver

verdict-winnable = Haa, weli waad guuleysan kartaa.
verdict-unwinnable = Maya, ciyaartan hadda laguma guuleysan karo.
verdict-never = Maya, ciyaartan weligeed laguma guuleysan karin, si kasta oo aad u ciyaarto.
verdict-unknown = Ma ogaan karin in ciyaartan lagu guuleysan karo iyo in kale.
amended = Miiska waa la saxay. Sii ciyaar.
amended-from-here = Miiska waa la saxay. Sii ciyaar, laakiin "Ka noqo" halkan ayay ku eg tahay.
not-a-real-table = Waxaad sixi kartaa oo keliya miis dhab ah, oo aadan kaararkiisa qarsoon sheegin.
needs-every-card = Ma sheegi karo anigoon aqoon kaararka qarsoon. Taladu la'aantood way shaqaysaa.
kpat-needs-every-card = KPat wuxuu u baahan yahay kaar kasta, kuwa qarsoonna lama yaqaan.
never-winnable = Ciyaartan weligeed laguma guuleysan karin, markaa meel lagu noqdo ma jirto.
rewind-not-needed = Halkan weli waad ka guuleysan kartaa, markaa waxba lagama noqon.
would-peek = Tani waxay qooraansanaysaa kaararka qarsoon, markaa guushu waxay noqonaysaa mid la caawiyay.
would-peek-again = Mar kale dooro "Dib-u-eegis" si aad u sii wadato.
peeked = Taasi waxay qooraansatay kaararka qarsoon, markaa guushu waxay noqonaysaa mid la caawiyay.
rewound =
    { $count ->
        [one] Waxaa laga noqday "{ $step }", oo ciyaarta lumisay. Halkan waad ka guuleysan kartaa.
       *[other] Waxaa laga noqday { $count } tallaabo, oo ay ugu horrayso "{ $step }", tii ciyaarta lumisay. Halkan waad ka guuleysan kartaa.
    }
solution = Waa tan guul { $count } tallaabo ah.
stopped = Waa la joojiyay. Waa markaaga.
not-counted = Ciyaartii hore natiijadeedii ayay haysataa, isku-daygan lama tirinayo.
playing-on =
    { $number ->
        [0] Waxaad ka sii ciyaaraysaa bilowga.
       *[other] Waxaad ka sii ciyaaraysaa tallaabada { $number }.
    }

## The coach

hint = Talo: { $step }.
hint-won = Waad guuleysatay.
hint-look-home = Kaar ayaa si ammaan ah guriga u tagi kara.
# Checked.
hint-look = Eeg tiirka { $column }: { $count } tallaabo ayaa halkaas kaar ka furaya.
hint-step = Tallaabada { $number }/{ $count }: { $step }.
hint-chance = Fursadda guusha: { $chance }.
hint-chance-winnable = Fursadda guusha, haddii qaybintan lagu guuleysan karo: { $chance }.
hint-avoids = "{ $step }" ayaa ciyaarta lumisay, markaa taladani way ka fogaanaysaa.
hint-beware = Digtoonow: { $step } ayaa ciyaarta lumisay markii aad hore u ciyaartay.
hint-safe-home = Hadda ma jiro kaar kale oo isaga u baahan.
hint-turns-up = Taasi waxay kaar ka furaysaa tiirka { $column }.
hint-prepares = { $count } tallaabo ayaad kaar kaga furaysaa tiirka { $column }.
hint-wins =
    { $count ->
        [one] Taas ayaad ku guuleysanaysaa.
       *[other] Taasi waxay bilaabaysaa guul { $count } tallaabo ah.
    }
hint-no-way-forward = Hore looma socon karo: kaar kale ma furi kartid, mana guuleysan kartid. Tani waa uun tallaabo ka mid ah kuwa haray.
hint-no-way-found = Ma arko waddo hore loogu socdo, inkastoo ay jiri karto.
effect-frees-host = Taasi waxay { $target } u bannaynaysaa { $card }.
effect-frees-for-home = Taasi waxay { $card } u bannaynaysaa inuu guriga tago.
effect-empties = Taasi waxay tiirka { $column } u bannaynaysaa { $card }.
effect-builds = Taasi waxay { $card } u oggolaanaysaa inuu guriga ka daba tago.
effect-separates = Taasi waxay { $target } ka dul qaadaysaa { $card } oo u baahan.
effect-rearranges = Taasi waxay u gogol xaaraysaa tallaabo dambe.

## The daily and its calendar

daily-done = Maalinlaha { $date } waa dhammaaday.
daily-won-before = Maalinlahan hore ayaad ugu guuleysatay.
daily-won-late = Guusha daahday jadwalka way gelaysaa, laakiin laguma daro maalmahaaga isku xiga.
daily-streak =
    { $count ->
        [one] Maalinlaha isku xiga: 1 maalin.
       *[other] Maalinlaha isku xiga: { $count } maalmood.
    }
daily-next = Maalinlaha xiga wuxuu imanayaa saqda dhexe, { $wait } ka dib.
daily-next-utc = Maalinlaha xiga wuxuu imanayaa saqda dhexe UTC, { $wait } ka dib.
daily-is-ready = Maalinlaha maanta waa diyaar.
daily-wait =
    { $hours ->
        [0] { $minutes } daq
       *[other] { $hours } saac { $minutes } daq
    }
daily-play = Ciyaar
daily-see = Eeg ciyaarta
daily-try = isku-day { $number }
daily-share-title = Maalinlaha { $game } Solitaire, { $date }
daily-share-streak =
    { $count ->
        [one] 1 maalin
       *[other] { $count } maalmood oo isku xiga
    }
daily-share-command = Ciyaar: yukon play { $deal }
daily-no-help = Caawimo la'aan
daily-no-help-or-undo = Caawimo iyo ka noqosho la'aan
daily-help = Caawimo leh: { $kinds }
daily-help-hint = talooyin
daily-help-verdict = qooraansi kaararka qarsoon
daily-help-solution = guul la tusay
daily-help-file = tallaabooyin fayl ka yimid
daily-help-other = talo kale
daily-other-deal = Kuwani ma aha kaararka maalinlaha { $date }, markaa tani waa ciyaar caadi ah.
fault-not-a-day = "{ $text }" ma aha bil ama maalin. Isku day 2026-12, 2026-12-25 ama russian:2026-12.
badge-past-day = Maalin hore
badge-future-day = Maalin soo socota
daily-to-come = Maalinlaha { $date } weli lama gaarin. Guusha waxaa la tirinayaa laga bilaabo maalintaas.
calendar-title = Maalinlayaasha { $game }
calendar-streak = Maalmo isku xiga
calendar-best-streak = Ugu dheer
calendar-all-won = Guulaha maalinlaha
calendar-trophies = Koobab
calendar-trophy = Koob: waxaad ku guuleysatay maalinle kasta oo bishan ah.
calendar-won = Guul
calendar-won-late = Guul daahday
calendar-unfinished = Aan dhammaan
calendar-missed = La seegay
calendar-open = Weli lama ciyaarin
calendar-earlier = Bishii hore
calendar-later = Bisha xigta
key-calendar = Jadwalka maalinlaha
key-copy-result = Koobi natiijada
key-copied = La koobiyeeyay
# Checked.
screen-calendar-key = Riix # si aad u aragto jadwalka iyo natiijo la wadaago.
screen-result-copied = Waa la koobiyeeyay, haddii terminalku oggol yahay.
screen-result-prints = "yukon calendar DATE" sidoo kale wuu daabacaa.
plain-calendar-missed = La seegay: { $days }.
plain-calendar-run = { $first } ilaa { $last }
plain-calendar-commands = Si aad mid u ciyaarto, qor daily iyo taariikhdiisa: daily { $date }. Qor share iyo taariikh si aad natiijada u hesho, ama calendar iyo bil.
plain-daily-won = Qor share si aad u hesho natiijo la wadaago, ama calendar.
plain-nothing-to-share = Maalinlaha { $date } weli laguma guuleysan, sidaas darteed ma laha natiijo la wadaago.
page-calendar = Maalinle
page-share-result = Wadaag natiijada
page-result = Natiijadaada

## The review

review-title = Dib-u-eegis
review-won = Waxaad ku guuleysatay { $count } tallaabo.
review-winnable = Weli waad guuleysan kartaa.
review-undecided = Ma sheegi karo in ciyaartan lagu guuleysan karo iyo in kale.
review-unknown-cards = Waxaan ku xukumi karaa kaararka furan oo keliya.
review-no-risk = Tallaabooyinkaaga midna khatar ma ahayn.
review-best-card = Kaarkaagii ugu nasiibka badnaa wuxuu ahaa { $card }, oo furmay tallaabada { $number }.
review-lost-try = Isku-day hore, tallaabada { $number } ({ $step }) ayaa ciyaarta lumisay.
review-risky = Tallaabada { $number } ({ $step }) khatar bay ahayd.
review-very-risky = Tallaabada { $number } ({ $step }) aad bay khatar u ahayd.
review-took-place = Waxay qaadatay meel uu { $card } u baahan karo.
review-better = Waxaa ka ammaan badnaa: { $step }.
review-better-digs =
    { $count ->
        [one] Waxaa ka fiicnaa "{ $step }": waxay kaar ka furtaa tiirka { $column }.
       *[other] Waxaa ka fiicnaa "{ $step }": waa tan u horraysa { $count } tallaabo oo kaar ka fura tiirka { $column }.
    }
review-better-loses = "{ $step }" ayaa u muuqatay mid ka ammaan badan, laakiin kaararka qarsoon awgood ciyaarta ayay lumin lahayd. Nasiib baad lahayd.
review-plan = Sidan weli waad ku guuleysan kartaa: { $steps }.
review-slip = Tallaabada { $number } ({ $step }) waxay ku dhowayd tan ugu fiican.
review-next = Tallaabada { $number }: { $step }.
review-end = Kani waa miiskii ugu dambeeyay.
review-lost-already = Ciyaartu markaas hore ayay u luntay.
review-cost =
    { $count ->
        [one] Waxay kugu kacday hal dhibic.
       *[other] Waxay kugu kacday { $count } dhibcood.
    }
review-points =
    { $count ->
        [one] 1 dhibic
       *[other] { $count } dhibcood
    }
review-accuracy = Saxnaantu waxay ka bilaabataa 100. Doorasho kasta oo koowaad oo aad adigu samayso waxay dhibco ku lumisaa khatarta ay gashay, marka loo eego kaararka furan. Talooyinka, isku-dayada labaad iyo nasiibka lama tiriyo.
review-moments = Daqiiqadihii muhiimka ahaa
review-no-moments = Hal tallaabo oo wax badan beddeshay ma jirin.
review-undone = Isku-dayadii hore
review-is-try = Isku-day hore
review-standing = Ku noqo ciyaarta sida ay hadda tahay
review-moves = Tallaabooyinka ciyaarta
undone-lost = Isku-day hore, tallaabada { $number } ({ $step }) ayaa ciyaarta lumisay.
undone-too-late = Waxaad tallaabada { $number } isku dayday "{ $step }", iyadoo ciyaartu hore u luntay.
undone-winnable = Waxaad tallaabada { $number } isku dayday "{ $step }". Taas weli waa lagu guuleysan karay.
undone-unknown = Waxaad tallaabada { $number } isku dayday "{ $step }".
offer-try-better = Isku day kale
offer-watch = I tus
offer-next-moment = Tan xigta
offer-back-to-moment = Dhammaad
offer-turn-over = Dhammaan fur
offer-turn-back = Qari
offer-play-on = Sii ciyaar
offer-play-myself = Aan ciyaaro
offer-review-last = Dib u eeg
offer-see-try = Eeg isku-dayga

## The lesson of a lost game

lesson-lost-by = Tallaabada { $number } ({ $step }) ayaa ciyaarta lumisay.
lesson-needed = { $card } wuxuu u baahnaa { $target }.
lesson-needed-hidden = { $card } oo qarsoon ayaa u baahnaa { $target }.
lesson-needed-better = Waxaa fiicnaa in { $target } loo hayo { $card }.
lesson-in-play = { $card } weli wuxuu u baahnaa in { $target } la dul saaro.
lesson-in-play-hidden = { $card } oo qarsoon ayaa weli u baahnaa in { $target } la dul saaro.
lesson-in-play-better = Waxaa fiicnaa in { $target } loo daayo { $card }.
lesson-column = { $card } wuxuu u baahnaa tiirkaas madhan.
lesson-column-hidden = { $card } oo qarsoon ayaa u baahnaa tiirkaas madhan.
lesson-column-better = Waxaa fiicnaa in tiirkaas madhan loo hayo { $card }.
lesson-elsewhere = Waxay ahayd in { $card } la dul saaro { $target }.
lesson-foundation = Waxay ahayd in { $card } guriga la geeyo.
lesson-own-column = Waxay ahayd in { $card } la geeyo tiir madhan.
lesson-covered = Waxay dabooshay { $card }, oo ay fiicnayd in guriga la geeyo.
lesson-free = Goor hore ayay dabooshay { $card }: waxay ahayd in marka hore la ciyaaro "{ $step }".
lesson-too-soon = Way degdegtay: waxay ahayd in marka hore la ciyaaro "{ $step }".
lesson-plan-first = Tallaabooyin kale ayaa marka hore loo baahnaa, oo ay ugu dambayso "{ $step }".
lesson-was-hidden = { $card } weli wuu qarsoonaa.
lesson-never = Qaybintan weligeed laguma guuleysan karin.
lesson-never-one = Wax kasta oo aad ciyaarto, { $card } weligiis ma xoroobi karo.
lesson-never-some = Ugu dambayn waxay xannibtaa mid ka mid ah kaararkan: { $cards }.

## What the face-up cards showed

seen-it = Waad arki kartay.
seen-all = Kaar kasta waa la ogaa.
seen-only-place = { $card } ma lahayn kaar kale oo la dul saaro.
seen-other-gone = Meesha kale ee keliya ee { $card } waxay ahayd { $other }, oo hore guriga u tagay.
seen-other-hidden = Meesha kale ee keliya ee { $card } waxay ahayd { $other }, oo weli qarsoonaa.
seen-other-buried = Meesha kale ee keliya ee { $card } waxay ahayd { $other }, oo aasnaa.
seen-deeper =
    { $count ->
        [one] { $card } waxaa ka hooseeyay kaar qarsoon, { $other }-na midna kama hoosayn.
       *[other] { $card } waxaa ka hooseeyay { $count } kaar oo qarsoon, in ka badan { $other }.
    }
seen-planned = Haddii aad dhaqaajin lahayd { $card }, waxaad gaari lahayd kaar ku qarsoon tiirka { $column }.
seen-hidden-king = { $card } weli ma furmin, tiirna wuu u baahan karay.
seen-other-king = { $card } wuu muuqday, tiir u gaar ahna ma lahayn.
seen-ready = { $card } wuxuu diyaar u ahaa guriga.
seen-same-column = Waxay { $card } hal tiir kula riday { $target }, oo ah kaarka uu u baahan yahay.
seen-aimless = Tallaabadaasi kaama caawin inaad kaar furto, markaa way sugi kartay.
seen-dig = { $count } tallaabo ayaa kaar ka furi lahaa tiirka { $column }.
luck-deal = Waxay ahayd nasiib-darro, qaladkaagana ma ahayn.
luck-hint = Waxay ahayd nasiib-darro: talo ayaad raacday, talooyinkuna ma arkaan kaararka qarsoon.
luck-same = Waxay ahayd nasiib-darro: marka loo eego kaararka furan, tallaabadaadu waxay ahayd tan ugu fiican.
luck-best-loses = Waxay ahayd nasiib-darro: marka loo eego kaararka furan, tababaruhuna halkan wuu ku guuldarraysan lahaa.
luck-no-warning = Waxay ahayd nasiib-darro: kaararka furani si cad kuuguma digin.

## A better plan, a better move

plan-step = Tallaabada { $number }/{ $count }: { $step }.
plan-keeps-win = Hadda khatartii way dhammaatay, ciyaartana weli waa lagu guuleysan karaa.
plan-safer = Taasi waxay ahayd jidka ammaanka badan.
plan-loses = Taasi ammaan bay u muuqatay, laakiin halkan ciyaartu way ka luntay.
try-begin = Raadi tallaabo ka fiican "{ $step }".
try-as-played = "{ $step }" waa tallaabadii aad ciyaartay. Mid kale isku day.
try-loses = "{ $step }" iyaduna ciyaarta way lumisaa. Tallaabo kale isku day.
try-unlucky = "{ $step }" waxay u muuqataa mid fiican, laakiin kaararka qarsoon awgood ciyaarta ayay lumisaa. Tallaabo kale isku day.
try-risky = "{ $step }" iyaduna waa khatar. Tallaabo kale isku day.
try-undecided = Ma sheegi karo in weli la guuleysan karo "{ $step }" ka dib iyo in kale. Tallaabo kale isku day.
try-go-on = "{ $step }" ilaa hadda way fiican tahay. Maxaa xiga?
try-go-on-danger = Fiican: { $step } ka dib weli waad guuleysan kartaa, inkastoo khatartii weli jirto. Maxaa xiga?
try-keeps-win = Haa! "{ $step }" ka dib ciyaarta weli waa lagu guuleysan karaa.
try-safer = Haa! "{ $step }" ayaa ka ammaan badan.

## The proof that a game is lost

why-winnable = Ma lumin: weli waa lagu guuleysan karaa.
why-won = Ma lumin: waa lagu guuleystay.
why-stuck = { $card } weligiis wuu xannibnaanayaa.
why-stuck-too = { $card } isna wuu xanniban yahay.
why-needs-one = Ugu dambayn guushu waxay u baahan tahay "{ $step }".
why-needs-any = Ugu dambayn guushu waxay u baahan tahay mid ka mid ah tallaabooyinkan: { $steps }.
why-after = Haddii aad ciyaarto "{ $step }", { $card } weligiis wuu xannibnaanayaa.
why-after-two = Haddii aad ciyaarto "{ $step }" ka dibna "{ $then }", { $card } weligiis wuu xannibnaanayaa.
why-place-gone = Lama dul saari karo { $target }, oo guriga jooga.
why-place-on-top = Lama dul saari karo { $target }, oo dushiisa ku xanniban.
why-place-under-it = Lama dul saari karo { $target }, oo isaga hoos yaalla.
why-place-under = Lama dul saari karo { $target }, oo ku hoos xanniban { $under }.
why-no-column = Tiir looma bannayn karo.
why-covered = Guriga ma tagi karo iyadoo { $under } dushiisa ku xanniban yahay.
why-follows-under-it = Gurigiisu marka hore wuxuu u baahan yahay { $card }, oo isaga hoos yaalla.
why-follows = Gurigiisu marka hore wuxuu u baahan yahay { $card }, oo ku hoos xanniban { $under }.
why-all-wait = Sidaas darteed mid kastaa mid kale ayuu sugayaa, midna ma hor dhaqaaqi karo.
why-more-stuck = Kaarar kale ayaa sidaas oo kale u xanniban, midna ma hor dhaqaaqi karo.
why-hidden-card = { $card } (ku qarsoon tiirka { $column })
no-such-part = Tallaabadaas ma jirto.

## The review in the terminal and the page

plain-review-commands = Qor at { $number } si aad u akhrido miiska tallaabadaas ka dib, ama from { $number } si aad halkaas uga sii ciyaarto. moments wuxuu taxaa wixii muhiimka ahaa, accuracy-na meesha dhibcuhu tageen.
plain-trying = Qor tallaabo, ama board si aad u akhrido miiskan. done ayaa isku-dayga soo afjara.
plain-has-undone = Qor undone si aad u taxdo isku-dayadaadii hore.
key-other-move = Tallaabo kale
key-try = Isku day { $step }
page-moments = Daqiiqadaha

## Puzzles

title-puzzle = Xujo { $number }
title-own-puzzle = Ciyaartaadii laga soo qaatay
# Checked.
puzzle-goal = Kaar ku fur { $count } tallaabo.
puzzle-right = Waa sax. Waxaa hartay { $count } tallaabo.
puzzle-wrong =
    { $count ->
        [one] "{ $step }" waa la oggol yahay, laakiin kaar ma furto.
       *[other] "{ $step }" ka dib, laguma samayn karo { $count } tallaabo.
    }
puzzle-no-verdict = Xujada lagaama rabo inaad ciyaarta ku guuleysato.
puzzle-taken-back = Halkan mar kale ka isku day.
puzzle-nudge-column = Eeg tiirka { $column }. Tallaabooyinka haray: { $count }.
puzzle-nudge-card = Dhaqaaji { $card }.
puzzle-nudge-move = Ciyaar: { $step }.
puzzle-solution = Xalka: { $steps }.
puzzle-solved = Waad xallisay!
puzzle-solved-helped = Waad xallisay, adigoo tilmaan helay.
puzzle-solved-second = Waad xallisay, isku-daygii labaad.
puzzle-solved-late = Ugu dambayn waad xallisay.
puzzle-shown = Kaasi waa xalka.
puzzle-earned =
    { $count ->
        [one] Darajadaadu waxay kor u kacday hal dhibic.
       *[other] Darajadaadu waxay kor u kacday { $count } dhibcood.
    }
puzzle-cost =
    { $count ->
        [one] Darajadaadu waxay hoos u dhacday hal dhibic.
       *[other] Darajadaadu waxay hoos u dhacday { $count } dhibcood.
    }
puzzle-miss-cost =
    { $count ->
        [one] Gefku wuxuu kaa lumiyay hal dhibic.
       *[other] Gefku wuxuu kaa lumiyay { $count } dhibcood.
    }
# Checked.
puzzle-own = Halkan qalad ayaad ka gashay. Raadi tallaabo ka fiican.
puzzle-own-again = Ciyaartaadiina waxaad ciyaartay "{ $step }". Tallaabo ka fiican ayaa jirta.
puzzle-costs = "{ $step }" waxay lumisaa qiyaastii { $count } guul 100-kiiba.
puzzle-idle = Taasi dhib ma leh, laakiin doorashada dhabta ah weli way kaa horraysaa.
puzzle-own-then = Ciyaartaadii waxaad ciyaartay "{ $played }". Tababaruhu wuxuu ciyaaraa "{ $better }".
puzzle-own-returns = Xujadan mar kale ayaad arki doontaa.
offer-try-again = Isku day kale
offer-nudge = Tilmaan
offer-solution = Xalka
offer-next-puzzle = Xujada xigta
offer-own-mistake = Qaladaadkayga
offer-puzzle-progress = Horumar
offer-leave-puzzle = Ciyaartayda
puzzle-has-no-number = Xujo ciyaartaada laga soo qaatay lambar ma leh, markaa waad ciyaari kartaa oo keliya.
no-puzzle = Miiska xujo ma saarna.
no-such-puzzle = "{ $text }" xujo ma aha. Waxay ka bilaabmaan 1, sida puzzle:17.
no-mistake-due = Hadda ma lihid qaladaad aad ku tababarato. Ciyaar dib u eeg si aad qaar u hesho.
imported-puzzles = Casharrada, natiijooyinka xujooyinka iyo qaladaadka lagu daray: { $count }.
imported-no-puzzles = Digniin: qaar ka mid ah natiijooyinka xujooyinka way xumaadeen ama waxay ka yimaadeen Yukon ka cusub, waana laga tagay.
puzzles-title = Xujooyin
puzzles-intro = Kaar ku fur tallaabooyinka ugu yar ee aad karto. Qaladaadka ciyaarahaaga iyaguna halkan ayay yaallaan. Ciyaartaadu way ku sugaysaa.
puzzles-lately =
    { $count ->
        [one] Xujadaadii koowaad waxay darajadaada ka beddeshay { $change }.
       *[other] { $count } xujo ee u dambeeyay waxay darajadaada ka beddeleen { $change }.
    } Waxaad joogtaa xujooyin { $length } tallaabo ah.
puzzles-rating = Darajo
puzzles-best-rating = Darajada ugu sarreysa
# Checked.
puzzles-solved = La xalliyay caawimo la'aan
puzzles-solved-lately = Tobankii u dambeeyay
puzzles-mistakes-due = In lagu tababarto
puzzles-mistakes-mended = La saxay

## Pause

paused = Ciyaartu hakad bay ku jirtaa.
key-pause = Hakad
page-pause = Hakad

## Someone to beat

par-pending = Tababaruhu wuxuu ciyaarayaa isla kaararkan, isagoon qooraansan…
par-only-you-won = Waad ka badisay tababaraha, oo kaararkan ku guuleysan waayay isagoon qooraansan.
par-beaten = Waad ka badisay tababaraha: { $count } tallaabo oo adiga kuu gaar ah, isaguna { $par }.
par-matched = Waad la sinnaatay tababaraha. Tallaabooyinka gaarka ah: midkiiba { $par }.
par-both-won = Marka laga reebo tallaabooyinka iskood u dhaca: adigu { $count }, tababaraha aan qooraansanna { $par }.
par-coach-won = Tababaruhu kaararkan wuu ku guuleystay isagoon qooraansan, { $par } tallaabo oo u gaar ah.
par-coach-lost = Tababaruhu kaararkan wuu ku guuleysan waayay isagoon qooraansan.
par-both-lost = Tababaruhuna kaararkan wuu ku guuleysan waayay.
offer-challenge = La tartan
offer-compare = Isbarbar dhig
challenge-heading = Yukon Solitaire, { $title }.
challenge-friend = Saaxiibkaa
challenge-you = Adiga
challenge-won = { $name }: guul kaararkan, { $count } tallaabo oo gaar ah iyo { $time }.
challenge-lost =
    { $count ->
        [0] { $name }: kaar kasta waa la furay, laakiin lama guuleysan.
        [one] { $name }: guuldarro kaararkan, iyadoo mid weli qarsoon yahay.
       *[other] { $name }: guuldarro kaararkan, iyadoo { $count } weli qarsoon yihiin.
    }
challenge-helped = Taasi caawimo ayay lahayd.
challenge-replay = Taasi ma ahayn isku-daygii ugu horreeyay.
challenge-dare = Ma ka fiicnaan kartaa?
challenge-badge = Tallaabooyin gaar ah oo laga badiyo: { $count }
challenge-badge-lost = Ka badi: { $count } qarsoon
challenge-waits = Labada ciyaarood waad wada arki doontaa marka taadu dhammaato.
challenge-you-win = Adiga ayaa tartanka ku guuleystay.
challenge-friend-wins = { $name } ayaa guusha tartanka leh.
challenge-draw = Tartanku waa barbaro.
challenge-you-chose = Adiga ayaa ka doorasho fiican.
challenge-friend-chose = { $name } ayaa ka doorasho fiican.
challenge-chose-alike = Si isku dhow ayaad wax u doorateen.
challenge-you-luckier = Adiga ayaa ka nasiib badan.
challenge-friend-luckier = { $name } ayaa ka nasiib badan.
challenge-luck-alike = Nasiibkiinnu wuu isku dhowaa.
challenge-parted = Ciyaarihiinnu waxay ku kala leexdeen tallaabada { $number }. Adiga: { $ours }. { $name }: { $theirs }.
challenge-same-moves = Isku tallaabooyin ayaad qaaddeen.
challenge-one-stopped = Isku tallaabooyin ayaad qaaddeen ilaa midkiin joogsaday.
challenge-row-result = Natiijo
challenge-row-moves = Tallaabooyin gaar ah
challenge-row-time = Waqti
challenge-row-accuracy = Saxnaan
challenge-row-help = Caawimo
challenge-result-won = Guul
# Checked.
challenge-result-lost = Guuldarro: { $count } qarsoon, { $home } guriga
challenge-aid-help = Haa
challenge-aid-replay = Isku-day hore
challenge-aid-undo = Ka noqosho keliya
challenge-aid-none = Midna
challenge-name = Magacaaga, haddii aad rabto
challenge-note = Saaxiibkaa wuxuu helayaa isla kaararka iyo natiijadaada, laakiin ma arko tallaabooyinkaaga. Kaararka iskood guriga u taga iyo "Dhammee" laguma daro tallaabooyinka gaarka ah.
challenge-title = Tartan
challenge-send-back = Taada dib u dir
not-finished = Ciyaartani weli ma dhammaan. Marka hore ku guuleyso ama ka tanaasul.
cannot-challenge = Cashar, xujo ama miis kaarar aan la aqoon leh looma diri karo tartan ahaan.
not-challenged = Cidna ciyaartan kugulama tartamin.
own-challenge = Kani waa tartankaagii. Xiriiriyaha u dir saaxiib.
cannot-hand-over = Cashar ama xujo laguma sii wadi karo qalab kale.
too-long-for-a-link = Ciyaartani aad bay ugu dheer tahay xiriiriye. Taa beddelkeeda fayl ahaan u kaydi.
bad-link = Xiriiriyahani wuu go'an yahay ama wuu dhaawacan yahay, waxbana lama furin. Mar kale codso, oo dhammaantiis koobi.
later-link = Xiriiriyahani wuxuu ka yimid nooc Yukon ah oo ka cusub. Cusboonaysii, dabadeed mar kale fur.
key-copy-challenge = Koobi tartanka
screen-challenge-prints = Tartanka saaxiibkaa miiska ku dheji si aad u ciyaarto. "yukon challenge" ayaa kaaga daabaca.
page-challenge = La tartan saaxiib
page-challenge-link = Xiriiriyaha la dirayo
page-challenge-chart = Kaararka weli qarsoon, tallaabo tallaabo
page-newcomer = Ma ku cusub tahay Yukon? Ciyaartani way ku sugi doontaa.
page-hand-over = Ku sii wad qalab kale
page-hand-over-note = Kamarada qalabkaaga kale ku aaddi halkan, ama xiriiriyaha halkaas ka fur. Labadaba waa isla ciyaarta, hal mar ayaana la tiriyaa. Si la mid ah dib ugu soo dir.
page-hand-over-link = Xiriiriye loogu talagalay qalabkaaga
page-hand-over-code = Koodhka QR ee xiriiriyaha

## The rules

rules-title = Xeerarka
rules-goal = Dhammaan 52-ka kaar gee guriga: nooc kasta gurigiisa, Yeeke ilaa Boqor. Kaar aan waxba saarnayn oo keliya ayaa guriga tagi kara, kamana soo noqdo.
rules-building = Kaar waxaa la dul saaraa kaar aan waxba saarnayn oo hal darajo ka sarreeya, midabka kalena ah: 8 cas waxaa la saaraa 9 madow.
rules-building-russian = Kaar waxaa la dul saaraa oo keliya kaarka hal darajo ka sarreeya ee isla noociisa ah, marka aan waxba saarnayn: 8♥ waxaa la saaraa 9♥.
rules-building-alaska = Kaar waxaa la dul saaraa kaarka hal darajo ka sarreeya ama ka hooseeya ee isla noociisa ah, marka aan waxba saarnayn: 8♥ waxaa la saaraa 9♥ ama 7♥. Boqorka waxaa la saari karaa Raanidiisa, 2-na Yeekihiisa, laakiin Boqor iyo Yeeke marna isma saaraan.
rules-any-card = Kaar kasta oo furan wuu dhaqaaqi karaa, si kasta oo uu u hooseeyo. Kaararka saaran way raacaan, ha kala horreeyaan ama yaanay kala horrayn.
rules-turning = Kaarka qarsoon wuu furmaa marka waxa saaran laga qaado. Yeeke aan waxba saarnayn isla markiiba guriga ayuu tagaa.
rules-turning-alaska = Kaarka qarsoon wuu furmaa marka waxa saaran laga qaado. Yeekuhu wuxuu sugaa inaad adigu guriga geyso, waayo 2-diisa ayaa laga yaabaa inay marka hore u baahato.
rules-kings = Tiir madhan waxaa gala Boqor keliya iyo wixii kaarar ah ee saaran. Kaarar kayd ah ma jiraan.
in-short-yukon = Hoos u dhis, midabbada oo is beddela.
in-short-russian = Hoos u dhis, isla nooc.
in-short-alaska = Kor ama hoos, isla nooc. Yeekaha adaa guriga geeya.

## The course

course-title = Casharro
course-intro = Casharro gaagaaban oo kaararka lagu barto. Ciyaartaadu way ku sugaysaa, waxa halkan ka dhacana tirakoobkaaga laguma daro.
course-complete = Cashar kasta waad dhammaysay. Kii aad rabto mar kale ciyaar.
course-done = La dhammeeyay
title-lesson = { $title } ({ $number }/{ $count })
no-such-lesson = Casharka "{ $text }" ma jiro. Qor lambarkiisa, ama mid ka mid ah: { $names }.
learn-title-building = Dhaqaajinta kaararka
learn-title-kings = Boqorrada iyo guryaha
learn-title-backwards = Dib uga soo fikir
learn-title-purpose = Ujeeddo ku dhaqaaq
learn-title-plan = Meel fog eeg
learn-title-deepest = Qod meesha ugu qoto dheer
learn-title-rival = Kee baa uga baahi badan?
learn-title-home = Guriga ha u degdegin
learn-title-column = Tiirka madhan ha sugo
learn-building = Kaar waxaa la saaraa mid hal darajo ka sarreeya oo midabka kale ah, kaararka saaranna way raacaan.
learn-building-russian = Kaar waxaa la saaraa oo keliya kan hal darajo ka sarreeya ee noociisa ah, kaararka saaranna way raacaan.
learn-building-alaska = Kaar waxaa la saaraa kan hal darajo ka sarreeya ama ka hooseeya ee noociisa ah, kaararka saaranna way raacaan.
learn-building-1 = Kaar waxaa la saaraa mid hal darajo ka sarreeya oo midabka kale ah. { $card } dul saar { $target }.
learn-building-1-russian = Ciyaarta Ruush, kaar waxaa la saaraa oo keliya kan hal darajo ka sarreeya ee noociisa ah. { $card } dul saar { $target }.
learn-building-1-alaska = Ciyaarta Alaska, kaar waxaa la saaraa kan hal darajo ka sarreeya ama ka hooseeya ee noociisa ah. { $card } dul saar { $target }.
learn-building-2 = Ujeeddadaadu waa inaad furto kaararka qarsoon. Raadi tallaabada: hal darajo ka sarreeya, midabka kale.
learn-building-2-russian = Ujeeddadaadu waa inaad furto kaararka qarsoon. Raadi tallaabada: hal darajo ka sarreeya, isla nooc.
learn-building-2-alaska = Ujeeddadaadu waa inaad furto kaararka qarsoon. Raadi tallaabada: markan dul saar kaar ka darajo hooseeya.
learn-building-3 = Kaar kasta oo furan wuu dhaqaaqi karaa, xitaa mid aasan. Kaararka saaran way raacaan. Dhaqaaji { $card }.
learn-kings = Tiir madhan Boqor keliya ayaa gala. Waxaad guuleysataa markaad nooc kasta guriga geyso, Yeeke ilaa Boqor.
learn-kings-1 = Tiir madhan Boqor keliya ayaa gala. { $card } halkaas gee.
learn-kings-2 = Waxaad guuleysataa markaad nooc kasta gurigiisa geyso, Yeeke ilaa Boqor. { $card } ayaa xiga: guriga gee.
learn-kings-2-alaska = Waxaad guuleysataa markaad nooc kasta guriga geyso, Yeeke ilaa Boqor. Halkan xitaa Yeekuhu adiga ayuu ku sugaa. { $card } guriga gee.
learn-kings-3 = Halkan laba tallaabo ayaa kaar fura. Mar kasta oo aad garan waydo sida, talo weydiiso.
learn-backwards = Dooro kaar saaran mid qarsoon. Xaggee buu aadi karaa, maxaase marka hore la dhaqaajiyaa?
learn-purpose = Haddii tallaabo aanay kaa caawinayn inaad kaar furto, ha sugto. Kaar kale ayaa meeshaas uga baahi badnaan kara.
learn-plan = Kaarka qarsoon ee ugu dhow mar walba ma aha kan ugu fiican. Raadi jid ka dheer oo fursado badan kuu reeba.
learn-plan-russian = U fiirso kaararka raacaya. Kaar hal tiir la gala kaarka uu u baahan yahay waxaa laga yaabaa inaanu weligiis gaarin.
learn-plan-alaska = Jidka ugu gaaban badanaa waa kan khaldan. Kaarku noociisa laba meelood ayuu ku leeyahay, labadabana wuu waayi karaa.
learn-deepest = Markaad kala dooran karto, dooro tiirka kaararka qarsoon ku badan yihiin.
learn-rival = Kaararka isku darajada iyo midabka ah, xitaa kuwa qarsoon, waxay rabaan isku meelo. Intaadan meel qaadan, is weydii kaarka uga baahi badan.
learn-home = Kaar guriga tagay mid kale lama dul saari karo. Ciyaarta ku daa inta kaar ka hooseeya u baahan karo.
learn-home-alaska = Kaar guriga tagay mid kale lama dul saari karo. Ciyaarta ku daa inta kaarka ku xiga ee noociisa ah u baahan karo.
learn-column = Boqor tiir madhan gee oo keliya marka ay qorshe ka mid tahay. Boqor kale ayaa uga baahi badnaan kara.
learn-choose = Raadi tallaabada ugu fiican.
learn-turned = Haa! Kaar baad furtay.
learn-right = Haa!
learn-whole-plan = Qorshaha oo dhan: { $steps }.
learn-avoided = Haddii aad ciyaari lahayd "{ $step }", waxaad waayi lahayd qiyaastii { $count } guul 100-kiiba.
learn-ready = Intaas ayaa kugu filan inaad ciyaarto. Casharrada kale waxay ku tusayaan sida guulo badan loo gaaro.
learn-guard = Kaasi wuxuu ahaa casharkii u dambeeyay. Qalad weyn ka hor, ma kuu digaa si aad dib ugu fikirto?
learn-guard-on = Kaasi wuxuu ahaa casharkii u dambeeyay. Qalad weyn ka hor, waan kuu digi doonaa si aad dib ugu fikirto.
offer-next = Xigta
offer-next-lesson = Casharka xiga
offer-skip-lesson = Ka bood
offer-play-a-game = Bilow ciyaar
offer-course = Casharro
offer-second-thought = Haa, ii dig

## A second thought

# Checked.
second-thought-means = Waxaan eegaa kaararka furan oo keliya. Guushu mid la caawiyay ma noqoto ilaa aan kuu digo.
second-thought = Ma hubtaa "{ $step }"?
ahead-loses = Ciyaarta ayay lumisaa.
ahead-last-place = Waxay { $card } ka qaadaysaa meeshii u dambaysay ee bannaanayd.
ahead-other-king = { $card } ayaa tiirkaas u baahan kara.
ahead-same-column = Waxay { $card } hal tiir kula ridaysaa { $target }, oo ah kaarka uu u baahan yahay.
ahead-dig = Marka hore eeg tiirka { $column }.
ahead-aimless = Kaama caawinayso inaad kaar furto.
offer-play-anyway = Haddana ciyaar

## Skill

skill = Waxaad ku guuleysan lahayd qiyaastii { $count } ka mid ah 100 qaybin oo la baandheeyay. Tababaruhu wuxuu ku guuleystaa { $coach }.
skill-margin =
    { $count ->
        [one] Waxay u badan tahay inay u dhexayso { $low } iyo { $high }, marka loo eego waxaad adigu dooratay ciyaartaadii u dambaysay.
       *[other] Waxay u badan tahay inay u dhexayso { $low } iyo { $high }, marka loo eego waxaad adigu dooratay { $count } ciyaarood ee kuugu dambeeyay.
    }
skill-rising =
    { $count ->
        [one] Horumar baad samaynaysaa: { $before } ilaa { $now } ciyaartaadii u dambaysay.
       *[other] Horumar baad samaynaysaa: { $before } ilaa { $now }, { $count } ciyaarood ee kuugu dambeeyay.
    }
skill-falling =
    { $count ->
        [one] Ciyaartaadii u dambaysay, waxay ka dhacday { $before } ilaa { $now }.
       *[other] { $count } ciyaarood ee kuugu dambeeyay, waxay ka dhacday { $before } ilaa { $now }.
    }
skill-steady =
    { $count ->
        [one] Si cad isuma beddelin ciyaartaadii u dambaysay.
       *[other] Si cad isuma beddelin { $count } ciyaarood ee kuugu dambeeyay.
    }
skill-to-come =
    { $count ->
        [one] Hal ciyaar oo kale ka dib, waxaad halkan ku arki doontaa xirfaddaada, iyadoo nasiibka laga saaray.
       *[other] { $count } ciyaarood oo kale ka dib, waxaad halkan ku arki doontaa xirfaddaada, iyadoo nasiibka laga saaray.
    }
focus-purpose = Badanaa waxaad qaaddaa tallaabooyin sugi kara.
focus-plan = Badanaa qorshe la'aan ayaad dhaqaaqdaa, marka aan kaar isla markiiba la furi karin.
focus-deepest = Badanaa waxaad qoddaa meel aan qoto dheerayn, iyadoo meel ka qoto dheer la qodi karo.
focus-rival = Badanaa 9-ka madow ee u dambeeya, ama mid la mid ah, ayaad ka qaaddaa kaar uga baahi badan.
focus-home = Badanaa kaar ayaad guriga geysaa iyadoo mid kale weli u baahan yahay.
focus-column = Badanaa tiirka madhan goor hore ayaad buuxisaa.
focus-cost =
    { $count ->
        [0] { $games } ciyaarood ee kuugu dambeeyay, ilaa hadda taasi waxay kaa lumisay wax ka yar hal guul.
        [one] { $games } ciyaarood ee kuugu dambeeyay, taasi waxay kaa lumisay qiyaastii hal guul.
       *[other] { $games } ciyaarood ee kuugu dambeeyay, taasi waxay kaa lumisay qiyaastii { $count } guul.
    }
focus-luck =
    { $count ->
        [0] Nasiibku midna kaama lumin.
        [one] Nasiibku wuxuu kaa lumiyay hal.
       *[other] Nasiibku wuxuu kaa lumiyay { $count }.
    }
focus-better = Tababarkaaga "{ $title }" wuu shaqaynayaa. Gefafka tobankii ciyaaroodba: { $before } markii hore, { $now } wixii ka dambeeyay.
focus-no-better = Tababarkaaga "{ $title }" weli ma muuqdo. Gefafka tobankii ciyaaroodba: { $before } markii hore, { $now } wixii ka dambeeyay.
offer-drill = Ku tababaro
stats-drill = Si aad ugu tababarato: yukon play drill:{ $name }
plain-drill = Si aad ugu tababarato, qor drill { $name }.
plain-course = Qor learn si aad u sii waddo, ama learn iyo lambar si aad casharkaas u gasho.

## Settings

settings-title = Dejinta
setting-auto_home = Kaararka ammaanka ah guriga gee
setting-winnable_only = Qaybi kuwa lagu guuleysan karo oo keliya
setting-fair = Qaybi kuwa caddaalad ah oo keliya
# Checked.
fair-means = Qaybinta caddaaladda ah waad ku guuleysan kartaa adigoo kaararka furan uun eegaya oo si fiican u ciyaaraya. Talooyinku mar walba way guuleystaan; tallaabooyin kale oo wanaagsanse marmar way khasaaraan.
setting-difficulty = Adkaanta
setting-rules = Ciyaarta
setting-live_verdict = Tus haddii guul weli jirto (waa caawimo)
setting-second_thought = Ii dig ka hor intaanan qalad weyn gelin
setting-language = Luqadda
setting-english_letters = A, J, Q iyo K kaararka dushooda
setting-theme = Midabbada
setting-four_colour = Turub afar midab leh
setting-animations = Dhaqdhaqaaq
setting-ascii = Xarfo fudud oo keliya (ASCII)
setting-large_marks = Erayo iyo kaarar ka waaweyn
setting-left_handed = Qaabka gacanta bidix
setting-mark_movable = Calaamadee kaararka dhaqaaqi kara
setting-sounds = Codad
# Checked.
setting-haptics = Gariir
setting-hide_clock = Qari saacadda
setting-back = Dhabarka kaararka
setting-felt = Midabka miiska
value-on = Daaran
value-off = Dansan
value-any = Mid kasta
value-yukon = Yukon
value-russian = Ruush
value-alaska = Alaska
value-easy = Fudud
value-medium = Dhexdhexaad
value-hard = Adag
value-auto = Iskiis
value-dark = Madow
value-light = Iftiin
value-mountains = Buuro
value-aurora = Iftiinka cirka
value-lattice = Shabag
value-plain = Saafi
value-green = Cagaar
value-blue = Buluug
value-wine = Guduud
value-slate = Cawl

## Statistics

stats-title = Tirakoob
stats-played = La ciyaaray
stats-won = Guulo
stats-won-without-help = Guul caawimo la'aan
stats-won-with-help = Guul caawimo leh
stats-lost = Guuldarro
stats-streak = Guulaha isku xiga hadda
stats-best-streak = Guulaha isku xiga ee ugu badan
stats-best-time = Waqtiga ugu fiican
stats-fewest-moves = Tallaabooyinka ugu yar
stats-win-rate = Heerka guusha
stats-unfinished = Aan dhammaan
stats-best-time-without-help = Waqtiga ugu fiican, caawimo la'aan
stats-fewest-moves-without-help = Tallaabooyinka ugu yar, caawimo la'aan
stats-played-elsewhere = Lagu ciyaaray barnaamijyo kale
stats-won-without-undo = Guul ka noqosho la'aan
stats-accuracy = Saxnaan
stats-won-easy = Guulaha qaybin fudud
stats-won-medium = Guulaha qaybin dhexdhexaad ah
stats-won-hard = Guulaha qaybin adag
won-of-played = { $won } / { $played }
accuracy = Saxnaan { $accuracy }
stats-tally = Guulo: { $won }/{ $played }. Isku xiga: { $streak }.
stats-new-best-time = Kani waa waqtigaagii ugu fiicnaa.
percent = { $share }%
stats-played-in-kpat = Lagu ciyaaray KPat
stats-headline =
    { $played ->
        [one] Waxaad ku guuleysatay { $won } ka mid ah 1 ciyaar.
       *[other] Waxaad ku guuleysatay { $won } ka mid ah { $played } ciyaarood.
    }
stats-trend = Waxaad ku guuleysatay { $won } ka mid ah { $games } ugu dambeeyay, iyo { $before } ka mid ah { $games } ka horreeyay.
stats-empty = Weli ciyaar dhammaatay ma jirto.
stats-other-games = Waxaa kale oo la ciyaaray: { $games }. Ku eeg: yukon stats --rules { $example }
stats-period =
    { $count ->
        [one] Ciyaaraha maalin kasta
       *[other] Ciyaaraha { $count } maalmood kasta
    }
history-title = Ciyaarihii hore
result-won = Guul
result-lost = Guuldarro
result-unfinished = Aan dhammaan
stats-in-period = Laga bilaabo { $date }: { $won } guul oo ka mid ah { $played }, { $helped } caawimo leh.

## The command line

cannot-open = Lama akhrin karo { $place }: { $cause }.
change-not-saved = Isbeddelka lama kaydin karin.
give-up-which = Ciyaarahaaga oo keliya ayaad ka tanaasuli kartaa: tan hadda socota, ama past:N oo ku jirta "yukon history".
unfinished-none = Ma haysatid ciyaaro aan dhammaan.
needs-terminal = Ciyaarta shaashadda buuxda waxay u baahan tahay terminal. Dhuumaha iyo akhriyeyaasha shaashadda u isticmaal: yukon play --plain
survey-counts = { $deals } qaybin: { $won } guul, { $lost } guuldarro, { $unknown } aan la garanayn.
survey-share = Saamiga guusha: { $share }% (kalsooni 95%: { $low }% ilaa { $high }%).
survey-proofs = Go'aanno leh caddayn la hubiyay: { $certified }. Caddaymo la diiday: { $uncertified }.
survey-uncertified = Caddaynta qaybinta { $deal } waa la diiday, sidaas darteed go'aankeeda waxaa loo tirinayaa mid aan la garanayn.
proof-holds = { $name } { $verdict }: caddayntu waa sax.
proof-none = Go'aanka lama garanayo, sidaas darteed caddayn lama qorin. Isku day --nodes ama --memory ka badan.
proof-cannot-write = Lama qori karo { $place }: { $cause }.
proof-would-replace-game = { $place } waa ciyaarta lafteeda. Caddaynta u dooro fayl kale.
proof-too-large = Kani wuu ka weyn yahay { $megabytes } MB, oo ah xadka caddaynta.
proof-not-a-proof = Kani ma aha caddayn. Mid ku qor: yukon solve GAME --proof FILE
# Checked.
proof-unsupported = Caddayntani waxay ku qoran tahay qaab ka dambeeya, ama waxay u taal xeerar kale.
proof-other-game = Caddayntani waxay u taal { $theirs }, laakiin ciyaartu waa { $ours }.
proof-cut = Caddayntu way go'an tahay: sadarkeeda ugu dambeeya ma aha "End".
proof-other-position = Caddayntani waxay u taal xaalad kale.
proof-unreadable = Sadarka { $line } ee caddaynta lama akhrin karo.
proof-illegal-move = Tallaabada ku qoran sadarka { $line } ee caddaynta lama oggola.
proof-does-not-follow = Sheegashada ku qoran sadarka { $line } ee caddaynta ma sugna.
proof-no-conclusion = Caddayntu ma gaarto go'aankeeda.
typed-no-lines = Weli tallaabo ma aadan qaadin.

## The plain dialogue

plain-welcome = Qor tallaabo sida 8h 9s, ama help. Tiir kasta waxaa laga akhriyaa kaarka ugu aasan.
plain-help =
    Dhaqaajin: 8h 9s waxay 8 haartiin saartaa 9 isbiig. kd e waxay Boqor geysaa tiir madhan. 2c f waxay kaar geysaa guriga. 8h keligeed waxay ciyaartaa tallaabadiisa keliya. 2 4 waxay kaar ka qaaddaa tiirka 2 oo geysaa tiirka 4. Waxaa la qoraa xarfaha Ingiriisiga: j Gulaam, q Raani, k Boqor, a Yeeke, iyo c karaawil, d dheeman, h haartiin, s isbiig.
    Eegid: board. Lambar 1 ilaa 7 ah wuxuu akhriyaa tiirkaas. home. moves waxay taxdaa tallaabooyinka aad haysato. where 8h waxay sheegtaa meesha kaarkaasi tagi karo. status. rules.
    Ciyaar: undo, redo, restart, finish, pause, quit. Tallaabo kasta waa la kaydiyaa. Qor lines si aad u aragto isku-dayadaadii hore.
    Saaxiib: challenge iyo magacaaga waxay ciyaar dhammaatay ka dhigtaa qoraal la diro. Tartan ku dheji si aad u ciyaarto, dabadeed qor compare.
    Si aad ciyaartan uga tanaasusho: new, deal 172, yukon, russian, alaska, ama give up oo keliya. Si aad mar dambe ugu dhigato: daily ama paste. back waxay kugu celisaa ciyaartii hore, unfinished-na waxay taxdaa kuwa kale.
    Talo ku salaysan kaararka furan: nudge waxay sheegtaa meesha la eego, hint tallaabada, plan-na qorshaha oo dhan. play ayaa ciyaarta.
    Barasho: learn waxay sii waddaa casharrada, lessons-na way taxdaa.
    Kuwani waxay qooraansadaan kaararka qarsoon, markaa guushu waxay noqonaysaa mid la caawiyay: verdict waxay sheegtaa inaad weli guuleysan karto, why-na sababta aadan u karin. rewind waxay kugu celisaa meeshaad ka guuleysan kartay. solution waxay ku tustaa guul. review waxay heshaa tallaabadii lumisay.
    Dib-u-eegis ka dib: try, watch, moments, accuracy, undone (isku-dayadii laga noqday), reason, at 5, from 5, iyo face up.
    Xujo, oo ciyaartan sideeda u daynaysa: puzzle, puzzle 17 ama puzzle mine. puzzles wuxuu akhriyaa horumarkaaga.
    Miis dhab ah: paste waxay qaadataa kaararkiisa, waxayna ku weydiisaa mid kasta oo aad furto. correct, ama correct 7h, waxay saxdaa kaar khaldan. coach waxay bixisaa talo tallaabo kasta ka dib, ilaa coach off.
    Sidoo kale: stats, calendar, share, history, record, settings. Si aad dejin u beddesho: set difficulty easy.
plain-puzzles = Qor puzzle si aad u hesho tan xigta, puzzle 17 xujadaas, ama puzzle mine qalad aad gashay.
plain-unknown = "{ $text }" ma aha tallaabo ama amar. Qor help si aad liiska u aragto.
plain-home = Guriga: { $cards }.
plain-not-offered = Taas hadda ma samayn kartid. Qor help si aad liiska u aragto.
plain-nothing-home = Kaarna guriga ma joogo.
plain-column =
    { $count ->
        [0] Tiirka { $column }: { $cards }.
       *[other] Tiirka { $column }: { $count } qarsoon, ka dibna { $cards }.
    }
plain-empty-column = Tiirka { $column }: wuu madhan yahay.
plain-move-count =
    { $count ->
        [0] Tallaabo ma haysatid.
        [one] Waxaad haysataa hal tallaabo.
       *[other] Waxaad haysataa { $count } tallaabo.
    }
plain-status = { $title }. Tallaabooyin: { $count }. Waqti: { $time }.
plain-mark = Ciyaartan waxaa ku calaamadsan: { $mark }.
plain-offers =
    { $count ->
        [0] Qor { $last }.
       *[other] Qor { $others } ama { $last }.
    }
plain-no-hint = Talo la ciyaaro ma jirto. Qor hint si aad mid u hesho.
plain-confirm = Ma ka tanaasulaysaa ciyaartan? Waxaa loo tirinayaa guuldarro haddii aadan ku soo noqon oo ku guuleysan. Qor yes ama no.
plain-kept = Ciyaartaadu way socotaa.
plain-name-the-card = Qor kaarka, sida 7h. Qor which si aad u aragto kuwa uu noqon karo, ama cancel.
plain-not-listed = Haddii kaarkaagu meel kale oo miiska ah ka muuqdo, qor correct.
# Checked.
plain-may-be = Wuxuu noqon karaa: { $cards }.
plain-cancelled = Waxba isma beddelin.
plain-pasting = Ciyaarta ku dheji, kuna dhammee sadar madhan.
plain-showing = Tallaabo kasta u riix Enter ama qor next. Qor stop si aad adigu u sii waddo.
plain-moments-commands = Qor moment iyo lambarkeeda si aad mid u tagto.
plain-undone-commands = Qor undone iyo lambarkiisa si aad mid dib ugu eegto. review waxay kugu celisaa ciyaarta sida ay hadda tahay.
plain-no-undone = Waxba kama aadan noqon.
plain-no-review = Marka hore qor review.
plain-no-such-row = Dib-u-eegistu lambarkaas ma laha. Qor moments ama undone si aad liisaska u aragto.
plain-face-down = Waxaa ku qarsoon tiirka { $column }: { $cards }.
plain-none-face-down = Kaar qarsoon ma jiro.
plain-unknown-card = kaar aan la aqoon
plain-history-commands = Qor review ama open, iyo lambarka ciyaarta.
plain-unfinished-commands = Qor continue ama give up, iyo lambarka ciyaarta.
plain-lines-commands = Qor line iyo lambar si aad u tagto dhammaadka isku-daygaas.
plain-no-such-line = Isku-daygaas ma jiro. Qor lines si aad liiska u aragto.
plain-more = Qor more si aad u aragto inta kale.
plain-no-more = Wax kale oo la akhriyo ma jiraan.

## The full-screen game

key-undo = Ka noqo
key-redo = Ku celi
key-restart = Dib u bilow
key-lines = Isku-dayadii hore
key-lines-short = Isku-dayo
key-go-to-line = Halkaas tag
key-finish = Dhammee
key-hint = Talo
key-verdict = Weli ma guuleysan karaa?
# Checked.
key-verdict-short = Guul?
key-rewind = Dib ii celi
key-solution = I tus guul
key-review = Dib-u-eegis
key-new = Qaybin cusub
key-daily = Maalinlaha
key-choose-game = Dooro ciyaar
key-next-game = Ciyaarta xigta
key-go-to = Dooro qaybin
# Checked.
key-last-game = Ciyaartii hore
key-unfinished = Kuwa aan dhammaan
key-help = Caawimo
key-menu = Liis
key-quit = Ka bax
key-close = Xir
key-choose = Dooro
key-change = Beddel
key-leave = Ka tag
key-stay = Sii ciyaar
key-give-up = Ka tanaasul
key-deal = Qaybi
key-earlier = Ka hor
key-later = Ka dib
key-moments = Daqiiqado
key-play = Ciyaar
key-cancel = Ka daa
key-name-card = Kaarkaas
key-correct = Kaar khaldan
key-earlier-card = Kaar ka horreeyay
key-not-listed = Kaarkaygu kuma jiro
key-coach = Tababare
key-stop-coach = Jooji tababaraha
screen-welcome = Kaar kasta oo furan wuu dhaqaaqi karaa, kaararka saaranna way raacaan. Guji ama jiid, isticmaal fallaaraha, ama qor tallaabo sida 8h 9s. Riix ! si aad casharrada u aragto.
screen-typed-q = Mar kale riix q si aad u baxdo, ama c, d, h ama s haddii ay Raani tahay.
screen-thinking = Waa la fikirayaa...
screen-too-small = Daaqaddani aad bay u yar tahay. Yukon wuxuu u baahan yahay { $needs }, iyaduna waa { $has }.
screen-moves = Tallaabo { $count }
screen-time = Waqti { $time }
screen-time-paused = Hakad { $time }
screen-setting-bell = Gambaleel tallaabo khaldan ama guul
screen-peeks = waxay qooraansataa kaararka qarsoon
screen-more = wax kale
screen-help-title = Sida loo ciyaaro
screen-help-moving = Dhaqaajinta kaarka
screen-help-mouse = Jiirka: jiid, ama guji kaarka ka dibna meeshiisa. Hal gujis ayaa ciyaara tallaabada keliya ee kaarku leeyahay. Gujiska midig wuxuu muujiyaa uun meesha uu tagi karo.
screen-help-arrows = Fallaaraha: Enter ayaa qaadda oo dhigta. Tab waxay heshaa kaar dhaqaaqi kara.
screen-help-typing = Qor: 8h 9s, kd e (madhan), 2c f (guri), 8h ama 2 4 (tiirar), ka dib Enter. Isticmaal xarfaha Ingiriisiga: j, q, k, a iyo c (karaawil), d (dheeman), h (haartiin), s (isbiig).
screen-help-marks = Calaamado: ● gacanta, ◄ halkan wuu galaa, ○ wuu galaa marka la banneeyo, • cusub, → wuu dhaqaaqi karaa.
screen-help-advice = Talo: ▼ halkan qod, 2→ tallaabada labaad, ◄2 meesheeda, ! eeg, ↓ qarsoon.
screen-help-keys = Furayaasha
screen-leave-title = Ma ka tagaysaa ciyaartan?
screen-give-up-title = Ma ka tanaasulaysaa ciyaartan?
screen-leave = Waxaa loo tirinayaa guuldarro haddii aadan ku soo noqon oo ku guuleysan. Waxay ku harsan tahay ciyaarahaagii hore.
screen-go-to = Qor lambar sida 172 (sida KPat), ama pysol:32001, russian:172, alaska:172 ama daily:2026-12-25.
screen-which-card = Kaarkee?
screen-won-title = Si fiican baad u ciyaartay

## The browser game: starting it

page-serving = Ciyaartu cinwaankaas ayay joogtaa ilaa aad riixdo Ctrl-C. Tallaabo kasta waa la kaydiyaa.
page-no-browser = Biraawsar ma furmin. Adigu cinwaanka fur.
page-port-taken = Port-ka { $port } waa la haystaa. Haddii Yukon hore u socdo, biraawsar ku fur http://127.0.0.1:{ $port }/. Haddii kale, --port 0 ha kuu helo mid bannaan.
page-cannot-listen = Port-ka { $port } lama isticmaali karo: { $cause }. Mid kale ku dooro --port.
page-no-key = Biraawsarkani wuxuu u baahan yahay furaha Yukon. Bilow "yukon web", oo fur cinwaanka uu qoro, isagoo furuhu la socdo.
page-key-not-kept = Furaha laguma kaydin karo { $place }: { $cause }. Cinwaanku wuu ka duwanaan doonaa marka xigta.
page-stopped-unsaved = Yukon wuu istaagay ka hor intaanu kaydin tallaabooyinkaagii u dambeeyay.
page-server-gone = Yukon ma jawaabayo. Ciyaartaadu way kaydsan tahay: mar kale bilow "yukon web", oo sii ciyaar.
page-engine-failed = Wax baa khaldamay. Ciyaartaadu way kaydsan tahay: bogga dib u soo fur si aad u sii ciyaarto.
page-storage-failed = Biraawsarkani ma kaydinayo ciyaarahaaga: kaydkiisu wuu buuxaa, wuu dansan yahay ama ma jawaabayo. Waad sii ciyaari kartaa, nuqulna waxaad ka qaadan kartaa "Wadaag iyo faylal".
page-update-ready = Nooc cusub ayaa diyaar ah. Ciyaartaadu sideedii ayay ahaanaysaa.
page-update-waits = Nooc cusub ayaa diyaar ah. Waad cusboonaysiin kartaa marka tallaabooyinkaaga la kaydiyo.
page-storage-later = Yukon ka cusub ayaa ciyaarahaaga haya, sidaas darteed kani waxba ma kaydin karo. Nuqul kaydi, dabadeed xir bogagga Yukon oo mar kale fur.
page-update = Cusboonaysii
page-not-answering = Yukon weli ma jawaabin. Wixii aad samaysay waa la ciyaari doonaa marka uu jawaabo.
page-reload = Dib u soo fur

## The browser game: buttons

page-new = Cusub
page-undo = Ka noqo
page-redo = Ku celi
page-hint = Talo
page-verdict = Guul?
page-menu = Liis
page-rewind = Dib ii celi
page-why = Maxaa loo waayay?
page-show-me = I tus guul
page-finish = Dhammee
page-restart = Dib u bilow
page-review = Dib-u-eegis
page-learn = Casharro
page-puzzles = Xujooyin
page-statistics = Tirakoob
page-lines = Isku-dayadii hore
page-unfinished = Ciyaaraha aan dhammaan
page-share = Wadaag iyo faylal
page-settings = Dejinta
page-help = Sida loo ciyaaro
page-this-game = Ciyaartan
page-go-to = U gudub
page-streak = Isku xiga: { $count }
page-daily-won = Maalinlaha waa guul
page-close = Xir
page-dismiss = Qari
page-next-move = Tallaabada xigta
page-previous-move = Tallaabadii hore

## The browser game: the table

page-moves = Tallaabo: { $count }
page-won = Waad badisay
page-thinking = Waa la fikirayaa…
page-which-card = Kaarkee baad furtay?
page-not-that-card = Miyaanu ahayn { $card }?
page-correct-table = Wax ka beddel miiska
page-correct = Sax kaar
page-correct-another = Ama sax kaar kale
page-coach = Bilow tababaraha
page-stop-coach = Jooji tababaraha
page-edits-wait = Dhammee beddelidda miiska

## The browser game: for screen readers

page-table = Miiska turubka
page-table-help = Fallaaruhu waxay u kala gudbaan kaararka. Enter waxay ciyaartaa tallaabada ugu fiican ee kaarka. Space waxay qaaddaa kaar. T waxay akhridaa miiska. Calaamadda su'aashu waxay taxdaa furayaasha oo dhan.
page-column = Tiirka { $column }, { $hidden } qarsoon
page-column-empty = Tiirka { $column }, madhan
page-foundations = Guryaha
page-foundation = Guri, ilaa { $card }
page-foundation-empty = Guri sugaya { $card }
page-card-load = { $count } kaar ayaa saaran
page-card-uncovered = waxba ma saarna
page-card-movable = wuu dhaqaaqi karaa
page-picked-up = Waxaad qaadday { $card }. Dooro tiir, ama F oo ah guriga.
page-no-such-column = Tiirarku waa 1 ilaa 7. F kaarka guriga ayay geysaa, Esc-na meeshiisii ayay ku celisaa.

## The browser game: the lesson

page-lesson-keys = Furayaasha: Enter waxay ciyaartaa kaarka ifaya, fallaaruhuna waxay u kala gudbaan kaararka.
page-lesson = Ciyaar oo baro

## The browser game: a new game

page-new-game = Ciyaar cusub
page-leaving-loses = Ciyaarta aad hadda ciyaarayso waxaa loo tirinayaa guuldarro, haddii aadan ku soo noqon oo ku guuleysan.
page-fresh-deal = Qaybi
page-daily-deal = Qaybinta maanta
page-from-deal = Lambarka qaybinta
page-any-deal = Mid kasta, ama mid sida 172
page-from-elsewhere = Fayl ama qoraal
page-from-text = Miis ama ciyaar, qoraal ahaan
page-start = Bilow

## The browser game: entering a real table

page-real-table = Miis dhab ah
page-editor-how = Taabo darajo, ka dib nooc. Ka bilow kan ugu aasan.
page-editor-keys = Qor 8H ama 10S, adigoo isticmaalaya xarfaha Ingiriisiga: J, Q, K, A iyo C (karaawil), D (dheeman), H (haartiin), S (isbiig). Fallaaruhu way dhaqaaqaan, Backspace way tirtirtaa, + iyo - waxay tiriyaan kaararka qarsoon, Enter-na way bilowdaa.
page-editor-to-go = { $count } ayaa haray
page-editor-whole = Dhammaan 52 kaar
page-editor-clear = Nadiifi
page-editor-as-it-lies = Sida uu hadda yaal. Taabo kaar.
page-editor-new = Miis cusub
page-editor-discard = Tuur
page-editor-kept = Wixii aad beddeshay waa la kaydiyay. Waxay dhaqan galayaan markaad riixdo "Sii ciyaar".
page-editor-play-on = Sii ciyaar
page-editor-in-play = Tani ciyaar kale ayay bilowdaa.
page-editor-erase = Tirtir
page-editor-rank-first = Marka hore dooro darajo
page-editor-place = Tiirka { $column }, kaarka { $number }
page-editor-add = Kaar ku dar tiirka { $column }
page-editor-home = Taabo darajada kaarka ugu sarreeya gurigan.
page-editor-home-C = Guriga karaawil
page-editor-home-D = Guriga dheeman
page-editor-home-H = Guriga haartiin
page-editor-home-S = Guriga isbiig
page-editor-down = qarsoon
page-editor-down-minus = Yaree kuwa qarsoon ee tiirka { $column }
page-editor-down-plus = Kordhi kuwa qarsoon ee tiirka { $column }
page-editor-up = furan
page-editor-up-minus = Yaree kuwa furan ee tiirka { $column }
page-editor-up-plus = Kordhi kuwa furan ee tiirka { $column }
page-editor-taken = { $card } horeba wuxuu ugu jiraa tiirka { $column }.
page-editor-at-home = { $card } horeba wuxuu u joogaa guriga.
page-editor-bring = Halkan keen
page-editor-doubled = { $card } wuxuu ku jiraa guriga iyo tiir labadaba.
# Checked.
page-editor-too-few = Taasi waa { $count } kaar oo 52 ka mid ah. Geli inta hartay, ama hubi inta qarsoon iyo inta guriga joogta.
page-editor-too-many = Taasi waa { $count }, turubkuna waa 52 kaar. Hubi inta qarsoon tiir kasta.
# Checked.
page-editor-bare = Tiirka { $column } kaar furan ma leh. Fur kaarka ugu sarreeya, oo geli.
page-editor-ace = Yeekaha tiirka { $column } isla markiiba guriga ayuu aadaa. Halkaas dhig, oo geli kaarkii ka hooseeyay.

## The browser game: links and files

page-links = Xiriiriyeyaal
page-files = Faylal
page-link-deal = Qaybintan, bilowgeeda
page-link-game = Ciyaartan, iyo tallaabooyinkaaga
page-copy = Koobi
page-send = Wadaag
page-copied = Waa la koobiyeeyay.
page-copy-by-hand = Waa la xushay, waadna koobi garayn kartaa.
page-export = Kaydi fayl
page-export-record = Diiwaanka ciyaarta
page-export-board = Miiska qoraal ahaan
page-export-kpat = Ciyaar loogu talagalay KPat
page-export-history = Dhammaan ciyaarahayga
page-import = Soo geli ciyaaro
page-open-file = Fur fayl
page-open-file-note = Fur fayl ka yimid Yukon, KPat ama PySolFC, ama miiska ku soo tuur. Wuxuu sidi karaa ciyaaro ama tirakoob.
page-file-unreadable = Faylka "{ $name }" lama akhrin karin.

## The browser game: keeping games on a phone

page-may-be-cleared = Biraawsarkani wuu tirtiri karaa ciyaarahaaga haddii aad muddo maqnaato. Rakib Yukon, ama nuqul kaydi.
page-starts-empty = Ma ku ciyaartay Safari? Ciyaarihiisu iskood halkan uma yimaadaan.
page-save-copy = Nuqul kaydi
page-install = Rakib
page-install-why = Marka la rakibo, Yukon wuxuu u furmaa sida app, ciyaarahaaguna aad ayay uga ammaan badan yihiin.
page-install-by-menu = Liiska biraawsarka ka raadi "Install" ama "Add to Home Screen". Haddii aanu midna lahayn, marmar nuqul kaydi.
page-iphone = iPhone ama iPad
page-iphone-copy = Ciyaarahaaga ku koobi badhanka hoose, waayo app-ku isagoo madhan ayuu bilowdaa.
page-iphone-add = Taabo badhanka Share ee biraawsarka, ka dibna "Add to Home Screen".
page-iphone-paste = Yukon ka fur shaashadda hore, ciyaarahaagana ku dheji "Wadaag iyo faylal".
page-copy-games = Koobi ciyaarahayga
page-paste-games = Dheji ciyaarahayga
page-paste-note = Safari ka dooro "Wadaag iyo faylal", "Rakib", "Koobi ciyaarahayga". Ka dibna halkan ku dheji.
page-no-clipboard = Koobigu ma shaqayn. Taa beddelkeeda fayl kaydi.

## The browser game: settings, statistics and the review

page-settings-play = Ciyaarta
page-game-is-next = Waxay ka bilaabanaysaa qaybintaada cusub ee xigta.
page-settings-look = Muuqaalka
page-over-time = Isbeddelka waqtiga
page-all-figures = Dhammaan tirooyinka
page-more-games = Wax kale tus
page-unfinished-note = Midkoodna guuldarro looma tirinayo ilaa aad ka tanaasusho.
page-given-up-note = Ku guuleyso mid ka mid ah kuwan, waxaana loo tirinayaa guul.
page-give-up-question = Guuldarro ma loo tiriyaa?
page-keep-game = Hayso
page-lines-note = Markaad ka noqoto oo wax kale ciyaarto, isku-daygaagii hore halkan ayaa lagu hayaa.
page-go-to-line = Halkaas tag

## The browser game: help

page-controls = Dhaqaajinta kaararka
page-controls-pointer = Kaarka taabo si aad u ciyaarto tallaabadiisa ugu fiican, ama jiid. Waxaad kaloo kartaa inaad riixdo oo hayso ama midig ku gujiso, ka dibna taabato meesha uu tagayo.
page-controls-lights = Intaad kaar hayso, cagaarku wuxuu muujiyaa meesha uu tagi karo. Buluugga googo'an wuxuu muujiyaa kaar ay tahay inaad marka hore wax ka dul qaaddo.
page-licences = Shatiyada
page-keys = Furayaasha
page-keys-review = Dib-u-eegista, ← iyo → waxay maraan tallaabooyinka, F-na waxay muujisaa kaararka qarsoon.
page-key-arrows = U kala gudub kaararka
page-key-enter = Ciyaar tallaabada ugu fiican ee kaarka
page-key-space = Qaad kaar, ama saar tiirkan
page-key-column = Tag tiir, ama kaarka halkaas dhig
page-key-home = Kaarka guriga gee
page-key-escape = Kaarka meeshiisii ku celi
page-key-read-column = Tiirka ku akhri akhriyaha shaashadda
page-key-read-table = Miiska ku akhri akhriyaha shaashadda
