BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE attempts (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	day TEXT NOT NULL, 
	code TEXT NOT NULL, 
	on_its_day BOOLEAN, 
	PRIMARY KEY (player_id, game, day)
);
INSERT INTO "attempts" VALUES('26e5ec24f6e39b7b','set','2026-01-01','Q9RF36',0);
INSERT INTO "attempts" VALUES('26e5ec24f6e39b7b','quiddler','2026-01-01','CJ9CTF',0);
CREATE TABLE bans (
	player_id TEXT NOT NULL, 
	PRIMARY KEY (player_id)
);
CREATE TABLE bests (
	player_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	game TEXT NOT NULL, 
	label TEXT NOT NULL, 
	merit DOUBLE NOT NULL, 
	code TEXT NOT NULL, 
	PRIMARY KEY (player_id, kind, game, label)
);
INSERT INTO "bests" VALUES('26e5ec24f6e39b7b','points','set','Easy start, 2 players',7.0,'M47YXS');
INSERT INTO "bests" VALUES('2af0ed857c7bb3ba','points','set','Easy start, 2 players',0.0,'M47YXS');
INSERT INTO "bests" VALUES('26e5ec24f6e39b7b','points','quiddler','2 rounds, 2 players',-6.0,'6F7JFR');
INSERT INTO "bests" VALUES('26e5ec24f6e39b7b','feat','quiddler','ice',12.0,'6F7JFR');
INSERT INTO "bests" VALUES('2af0ed857c7bb3ba','points','quiddler','2 rounds, 2 players',44.0,'6F7JFR');
INSERT INTO "bests" VALUES('2af0ed857c7bb3ba','feat','quiddler','sin',10.0,'6F7JFR');
INSERT INTO "bests" VALUES('2af0ed857c7bb3ba','feat','quiddler','dare',14.0,'6F7JFR');
CREATE TABLE changes (
	code TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	events JSON NOT NULL, 
	player_id TEXT, 
	move_id TEXT, 
	PRIMARY KEY (code, seq), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "changes" VALUES('M47YXS',1,1.79823145808616709703e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('M47YXS',2,1.79823145809243512159e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('M47YXS',3,1.79823145810163164143e+09,'[{"at":1798231458.1016316,"type":"started","options":{"mode":"easy","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false},"seats":2,"seed":"0078921f275aa9425ad07bde3973cdab"},{"at":1798231458.1016316,"type":"deal_begun","dealer":0,"deck":["2pfo","2pfs","1rfs","3pfs","3pfd","2rfs","3gfs","3rfo","1pfd","1pfs","2rfd","3pfo","2gfo","2rfo","3gfo","2gfd","1pfo","1gfs","1gfo","3rfd","2gfs","1gfd","2pfd","3gfd","3rfs","1rfd","1rfo"]},{"at":1798231458.1016316,"type":"board_laid","board":["2pfo","2pfs","1rfs","3pfs","3pfd","2rfs","3gfs","3rfo","1pfd","1pfs","2rfd","3pfo"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('6F7JFR',1,1.79823145811076426509e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('6F7JFR',2,1.79823145811672306061e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('6F7JFR',3,1.79823145812320518491e+09,'[{"at":1798231458.1232052,"type":"started","options":{"dictionary":"full","family":false,"allowed_words":[],"rounds":2,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"turn_seconds":null,"pace":"live","solitaire":false,"winnable":true,"daily":null},"seats":2,"seed":"250e5aee10c61cfe760c8f4a15313741"},{"at":1798231458.1232052,"type":"round_dealt","dealer":1,"hands":[["e","i","c"],["i","q","s"]],"turned_up":"e","deck":["cl","n","l","w","z","g","e","t","i","b","t","l","h","r","er","y","j","b","u","r","s","e","g","e","c","qu","s","er","m","a","s","o","r","f","t","e","i","v","y","o","l","th","a","d","v","e","y","i","cl","e","r","n","l","e","n","o","a","t","a","d","in","a","u","a","qu","o","u","t","g","y","x","g","k","a","q","a","o","t","k","n","e","o","u","r","i","p","e","a","in","n","h","i","a","i","f","j","x","e","o","z","o","w","n","m","u","th","u","d","d","r","p"]},{"at":1798231458.1232052,"type":"turn_begun","seat":0,"until":null}]',NULL,NULL);
INSERT INTO "changes" VALUES('M47YXS',4,1.79823145813184809681e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('M47YXS',5,1.79823145814444518091e+09,'[{"at":1798231458.1444452,"type":"taken","seat":0,"cards":["2pfo","3pfs","1pfd"]},{"at":1798231458.1444452,"type":"board_laid","board":["2gfo","2pfs","1rfs","2rfo","3pfd","2rfs","3gfs","3rfo","3gfo","1pfs","2rfd","3pfo"],"cause":"refill"}]','26e5ec24f6e39b7b','m0');
INSERT INTO "changes" VALUES('M47YXS',6,1.79823145815047931665e+09,'[{"at":1798231458.1504793,"type":"taken","seat":0,"cards":["2gfo","2pfs","2rfd"]},{"at":1798231458.1504793,"type":"board_laid","board":["2gfd","1pfo","1rfs","2rfo","3pfd","2rfs","3gfs","3rfo","3gfo","1pfs","1gfs","3pfo"],"cause":"refill"}]','26e5ec24f6e39b7b','m1');
INSERT INTO "changes" VALUES('M47YXS',7,1.79823145815526533124e+09,'[{"at":1798231458.1552653,"type":"taken","seat":0,"cards":["2gfd","1rfs","3pfo"]},{"at":1798231458.1552653,"type":"board_laid","board":["1gfo","1pfo","3rfd","2rfo","3pfd","2rfs","3gfs","3rfo","3gfo","1pfs","1gfs","2gfs"],"cause":"refill"}]','26e5ec24f6e39b7b','m2');
INSERT INTO "changes" VALUES('M47YXS',8,1.79823145816090583797e+09,'[{"at":1798231458.1609058,"type":"taken","seat":0,"cards":["1gfo","3pfd","2rfs"]},{"at":1798231458.1609058,"type":"board_laid","board":["1gfd","1pfo","3rfd","2rfo","2pfd","3gfd","3gfs","3rfo","3gfo","1pfs","1gfs","2gfs"],"cause":"refill"}]','26e5ec24f6e39b7b','m3');
INSERT INTO "changes" VALUES('M47YXS',9,1.7982314581666593552e+09,'[{"at":1798231458.1666594,"type":"taken","seat":0,"cards":["1gfd","3rfd","2pfd"]},{"at":1798231458.1666594,"type":"board_laid","board":["3rfs","1pfo","1rfd","2rfo","1rfo","3gfd","3gfs","3rfo","3gfo","1pfs","1gfs","2gfs"],"cause":"refill"}]','26e5ec24f6e39b7b','m4');
INSERT INTO "changes" VALUES('M47YXS',10,1.79823145817442703242e+09,'[{"at":1798231458.174427,"type":"taken","seat":0,"cards":["3rfs","1rfd","2rfo"]},{"at":1798231458.174427,"type":"board_laid","board":[null,"1pfo",null,null,"1rfo","3gfd","3gfs","3rfo","3gfo","1pfs","1gfs","2gfs"],"cause":"refill"}]','26e5ec24f6e39b7b','m5');
INSERT INTO "changes" VALUES('M47YXS',11,1.79823145817976808545e+09,'[{"at":1798231458.179768,"type":"taken","seat":0,"cards":["3gfd","3gfs","3gfo"]},{"at":1798231458.179768,"type":"board_laid","board":[null,"1pfo",null,null,"1rfo",null,null,"3rfo",null,"1pfs","1gfs","2gfs"],"cause":"refill"},{"at":1798231458.179768,"type":"deal_ended","sets_left":0},{"at":1798231458.179768,"type":"finished","winners":[0],"early":false,"clean_time":false}]','26e5ec24f6e39b7b','m6');
INSERT INTO "changes" VALUES('6F7JFR',4,1.79823145820853662487e+09,'[{"at":1798231458.2085366,"type":"drew","source":"deck","card":"cl"}]','26e5ec24f6e39b7b','m7');
INSERT INTO "changes" VALUES('6F7JFR',5,1.79823145821845054624e+09,'[{"at":1798231458.2184505,"type":"discarded","card":"cl","words":[["i","c","e"]],"timed_out":false},{"at":1798231458.2184505,"type":"turn_begun","seat":1,"until":null}]','26e5ec24f6e39b7b','m8');
INSERT INTO "changes" VALUES('6F7JFR',6,1.79823145822471404074e+09,'[{"at":1798231458.224714,"type":"drew","source":"deck","card":"n"}]','2af0ed857c7bb3ba','m9');
INSERT INTO "changes" VALUES('6F7JFR',7,1.79823145823064851761e+09,'[{"at":1798231458.2306485,"type":"discarded","card":"q","words":[["s","i","n"]],"timed_out":false},{"at":1798231458.2306485,"type":"round_scored","score":{"lines":[{"words":[["i","c","e"]],"struck":[],"unused":[],"cards":12,"bonus":0,"lost":0,"score":12},{"words":[["s","i","n"]],"struck":[],"unused":[],"cards":10,"bonus":0,"lost":0,"score":10}],"most_words":{"winner":null,"best":1,"leaders":[0,1]},"longest_word":{"winner":null,"best":3,"leaders":[0,1]},"challenges":[]}}]','2af0ed857c7bb3ba','m10');
INSERT INTO "changes" VALUES('6F7JFR',8,1.79823145823578548429e+09,'[{"at":1798231458.2357855,"type":"readied","seat":0}]','26e5ec24f6e39b7b','m11');
INSERT INTO "changes" VALUES('6F7JFR',9,1.79823145824026656147e+09,'[{"at":1798231458.2402666,"type":"readied","seat":1},{"at":1798231458.2402666,"type":"round_dealt","dealer":0,"hands":[["r","j","n","er"],["e","r","u","i"]],"turned_up":"n","deck":["a","d","d","t","r","m","o","p","s","t","o","y","b","o","n","p","d","th","e","qu","o","a","w","x","w","h","u","u","a","m","a","u","l","e","s","z","h","i","a","u","n","q","v","j","t","r","s","t","q","u","e","k","k","g","n","d","e","r","y","t","g","i","i","e","in","i","i","e","s","o","a","a","e","e","a","g","cl","o","b","v","th","er","a","l","f","e","c","cl","o","r","a","c","e","l","n","f","qu","i","t","x","y","y","i","l","g","in","o","e","z"]},{"at":1798231458.2402666,"type":"turn_begun","seat":1,"until":null}]','2af0ed857c7bb3ba','m12');
INSERT INTO "changes" VALUES('6F7JFR',10,1.79823145824486851692e+09,'[{"at":1798231458.2448685,"type":"drew","source":"deck","card":"a"}]','2af0ed857c7bb3ba','m13');
INSERT INTO "changes" VALUES('6F7JFR',11,1.79823145825000715253e+09,'[{"at":1798231458.2500072,"type":"discarded","card":"u","words":null,"timed_out":false},{"at":1798231458.2500072,"type":"turn_begun","seat":0,"until":null}]','2af0ed857c7bb3ba','m14');
INSERT INTO "changes" VALUES('6F7JFR',12,1.79823145825448727601e+09,'[{"at":1798231458.2544873,"type":"drew","source":"deck","card":"d"}]','26e5ec24f6e39b7b','m15');
INSERT INTO "changes" VALUES('6F7JFR',13,1.79823145825945854186e+09,'[{"at":1798231458.2594585,"type":"discarded","card":"j","words":null,"timed_out":false},{"at":1798231458.2594585,"type":"turn_begun","seat":1,"until":null}]','26e5ec24f6e39b7b','m16');
INSERT INTO "changes" VALUES('6F7JFR',14,1.79823145826418066025e+09,'[{"at":1798231458.2641807,"type":"drew","source":"deck","card":"d"}]','2af0ed857c7bb3ba','m17');
INSERT INTO "changes" VALUES('6F7JFR',15,1.79823145827020120617e+09,'[{"at":1798231458.2702012,"type":"discarded","card":"i","words":[["d","a","r","e"]],"timed_out":false},{"at":1798231458.2702012,"type":"turn_begun","seat":0,"until":null}]','2af0ed857c7bb3ba','m18');
INSERT INTO "changes" VALUES('6F7JFR',16,1.79823145827544593816e+09,'[{"at":1798231458.275446,"type":"drew","source":"deck","card":"t"}]','26e5ec24f6e39b7b','m19');
INSERT INTO "changes" VALUES('6F7JFR',17,1.79823145828070235247e+09,'[{"at":1798231458.2807024,"type":"discarded","card":"er","words":[],"timed_out":false},{"at":1798231458.2807024,"type":"round_scored","score":{"lines":[{"words":[],"struck":[],"unused":["r","n","d","t"],"cards":-18,"bonus":0,"lost":0,"score":-18},{"words":[["d","a","r","e"]],"struck":[],"unused":[],"cards":14,"bonus":20,"lost":0,"score":34}],"most_words":{"winner":1,"best":1,"leaders":[1]},"longest_word":{"winner":1,"best":4,"leaders":[1]},"challenges":[]}},{"at":1798231458.2807024,"type":"finished","winners":[1],"early":false}]','26e5ec24f6e39b7b','m20');
INSERT INTO "changes" VALUES('F4LC9M',1,1.79823145829152846331e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('F4LC9M',2,1.79823145829602575301e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('YX9SML',1,1.79823145830269622803e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('YX9SML',2,1.79823145830677914619e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('YX9SML',3,1.79823145831126523022e+09,'[{"at":1798231458.3112652,"type":"started","options":{"mode":"ultra-chain","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false},"seats":2,"seed":"d91e5bd07bb36123dc877a09eef39089"},{"at":1798231458.3112652,"type":"deal_begun","dealer":0,"deck":["2gfo","2pfd","1gfd","2rhd","3rfs","1rfs","3gfs","1ghd","2rhs","2reo","3res","2pes","2phs","3pho","3pfs","2ped","1phs","1pfs","1peo","2ghs","3red","2pfs","1pho","2gfs","3geo","2rho","1rhd","1gho","2geo","3rho","1red","3reo","3pfo","2ged","3pes","2ges","3peo","1gfs","3rfd","1ghs","1ged","2pfo","1ped","3pfd","1rfd","3rfo","2red","1rhs","3ges","3ped","3ghd","3ghs","2rfo","3gho","1geo","2pho","2gho","3gfo","2rfs","1res","2phd","1gfo","1pfo","3ged","1pfd","2peo","1rfo","3rhs","3phd","2rfd","2res","1ges","2ghd","3gfd","1pes","3phs","3rhd","1rho","1phd","1reo","2gfd"]},{"at":1798231458.3112652,"type":"board_laid","board":["2gfo","2pfd","1gfd","2rhd","3rfs","1rfs","3gfs","1ghd","2rhs","2reo","3res","2pes"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('YX9SML',4,1.79823145832260084149e+09,'[{"at":1798231458.3226008,"type":"taken","seat":0,"cards":["2gfo","2pfd","2reo","2pes"]},{"at":1798231458.3226008,"type":"board_laid","board":["2phs","3pho","1gfd","2rhd","3rfs","1rfs","3gfs","1ghd","2rhs","3pfs","3res","2ped"],"cause":"refill"}]','26e5ec24f6e39b7b','m21');
INSERT INTO "changes" VALUES('YX9SML',5,1.79823145832792496683e+09,'[{"at":1798231458.327925,"type":"finished","winners":[0],"early":true,"clean_time":false}]',NULL,NULL);
INSERT INTO "changes" VALUES('HL9QTR',1,1.79823145833658337589e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('HL9QTR',2,1.79823145834070038801e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('HL9QTR',3,1.79823145834528803823e+09,'[{"at":1798231458.345288,"type":"started","options":{"mode":"ultra-chain","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false},"seats":2,"seed":"56b372ba063d57c0003b4da576a68212"},{"at":1798231458.345288,"type":"deal_begun","dealer":0,"deck":["3rfo","3rho","3rfs","1reo","2geo","2pes","1gfd","3geo","1rhs","3pfs","3ghd","2gfs","1res","1pfs","3pes","2gho","3gfs","1phd","2gfo","1phs","2phs","3ges","1gho","3reo","3rfd","2rfo","2pfo","1rfs","3gfo","2ped","3rhd","1ghs","2phd","2rho","3phd","1peo","2ges","2res","3ged","1pho","3res","3pfd","1geo","1gfo","1pfo","2gfd","2rfs","3gho","3pho","2red","2rfd","1red","1pes","3rhs","3ghs","1rfd","2ged","1gfs","1ged","3pfo","2ghd","3red","2rhs","1ghd","2pho","3phs","2pfd","1rho","1rfo","2rhd","2peo","2reo","1ges","1rhd","1ped","2ghs","1pfd","2pfs","3gfd","3peo","3ped"]},{"at":1798231458.345288,"type":"board_laid","board":["3rfo","3rho","3rfs","1reo","2geo","2pes","1gfd","3geo","1rhs","3pfs","3ghd","2gfs"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('HL9QTR',4,1.7982314583559660912e+09,'[{"at":1798231458.355966,"type":"taken","seat":0,"cards":["3rho","3rfs","1reo","1rhs"]},{"at":1798231458.355966,"type":"board_laid","board":["3rfo","1res","1pfs","3pes","2geo","2pes","1gfd","3geo","2gho","3pfs","3ghd","2gfs"],"cause":"refill"}]','26e5ec24f6e39b7b','m22');
INSERT INTO "changes" VALUES('4J7QJY',1,1.79823145836319899558e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('4J7QJY',2,1.79823145836790275571e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('4J7QJY',3,1.79823145837233185767e+09,'[{"at":1798231458.3723319,"type":"started","options":{"mode":"puzzle","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false},"seats":2,"seed":"167e209a0ce998075b29390ed9efbafc"},{"at":1798231458.3723319,"type":"deal_begun","dealer":0,"deck":["1rhd","3rfs","2gfd","3geo","1rfo","2rhs","3phd","2phd","3reo","1rhs","3pho","3gfd","2reo","2pfo","1reo","3peo","3rho","2red","1ges","1pes","3pes","3rfo","2pho","2rfo","1pfo","3ghd","2pes","2ped","2gfs","1phd","1res","2pfd","3res","3rfd","2rhd","1gfo","2res","2ghd","3phs","1ghd","3ges","3pfs","1pho","2gho","2pfs","3red","2phs","3gfs","1gho","3ghs","1rfs","1ped","1rho","1pfs","2peo","2ged","3ged","3pfd","3rhs","1red","2rho","2ghs","3rhd","1phs","1peo","1gfd","3gho","1pfd","3gfo","2rfs","2ges","3ped","3pfo","1gfs","1geo","2geo","1ghs","1rfd","1ged","2rfd","2gfo"]},{"at":1798231458.3723319,"type":"board_laid","board":["1rhd","3rfs","2gfd","3geo","1rfo","2rhs","3phd","2phd","3reo","1rhs","3pho","3gfd"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('4J7QJY',4,1.79823145838392734526e+09,'[{"at":1798231458.3839273,"type":"taken","seat":0,"cards":["3rfs","3geo","3phd"]},{"at":1798231458.3839273,"type":"board_laid","board":["2reo","2pfo","1reo","3peo","3rho","2red","1ges","1pes","3pes","3rfo","2pho","2rfo"],"cause":"solved"}]','26e5ec24f6e39b7b','m23');
INSERT INTO "changes" VALUES('4J7QJY',5,1.79823145838963317872e+09,'[{"at":1798231458.3896332,"type":"finished","winners":[0],"early":true,"clean_time":false}]',NULL,NULL);
INSERT INTO "changes" VALUES('4STLSL',1,1.79823145839747619632e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('4STLSL',2,1.79823145840184092517e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('4STLSL',3,1.79823145840619015699e+09,'[{"at":1798231458.4061902,"type":"started","options":{"mode":"puzzle","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false},"seats":2,"seed":"cfb0f3970a50c7cc58d57c51503b6571"},{"at":1798231458.4061902,"type":"deal_begun","dealer":0,"deck":["3reo","2ges","2ged","2pes","3ghs","2ped","2pfd","2rho","3geo","3rfo","1rhs","1reo","3phs","2rhs","1res","3ges","2rfd","1pho","1phd","3pho","3pes","2gfo","2rfo","2rfs","2gfd","1gfo","1phs","2peo","1ged","1gfs","3gfo","3peo","1gho","2ghs","2rhd","1pes","3pfo","2ghd","2gfs","1geo","1ghs","1ped","2geo","1pfo","1ges","3gfs","1rhd","3ped","2pho","1pfd","3phd","1peo","3gho","2res","3rfd","2gho","3rhd","1ghd","3res","2red","2reo","3rfs","1rho","1rfs","3pfd","3red","2phs","3pfs","1gfd","3ghd","3rhs","1rfd","3rho","2pfs","1rfo","2pfo","3gfd","1pfs","3ged","2phd","1red"]},{"at":1798231458.4061902,"type":"board_laid","board":["3reo","2ges","2ged","2pes","3ghs","2ped","2pfd","2rho","3geo","3rfo","1rhs","1reo"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('4STLSL',4,1.7982314584190611839e+09,'[{"at":1798231458.4190612,"type":"taken","seat":0,"cards":["2ges","2pfd","2rho"]}]','26e5ec24f6e39b7b','m24');
INSERT INTO "changes" VALUES('LYHHXQ',1,1.79823145842592978477e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('LYHHXQ',2,1.79823145843086695675e+09,'[{"at":1798231458.430867,"type":"started","options":{"mode":"memory","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false},"seats":1,"seed":"7b16fa7bce2c02c7d82ad078069fc3d7"},{"at":1798231458.430867,"type":"deal_begun","dealer":0,"deck":["3red","2ges","2peo","2ped","3gfo","1ghs","3ped","3rfo","2pfo","1gfd","1pfo","2gfd","2phd","1gfs","1rfo","2ghd","3rfd","2gfo","2phs","1ged","2rfs","1peo","3ges","2res","2pfs","3rhs","3peo","1pfs","3rhd","2ged","1geo","3res","1rhd","1gho","1ped","3ghd","2rhd","1rhs","2rho","2gho","3rfs","3rho","1phs","1rfs","3pes","3ghs","2reo","2rfd","3pfs","2pes","3gho","3gfd","3pfo","3pho","1phd","1reo","1rfd","3geo","2gfs","1pfd","3pfd","3phd","1pho","3phs","1pes","2red","1ges","3ged","3gfs","1res","1ghd","2ghs","1red","1rho","2rfo","2pfd","3reo","2rhs","2geo","1gfo","2pho"]},{"at":1798231458.430867,"type":"board_laid","board":["3red","2ges","2peo","2ped","3gfo","1ghs","3ped","3rfo","2pfo","1gfd","1pfo","2gfd","2phd","1gfs","1rfo","2ghd","3rfd","2gfo","2phs","1ged","2rfs"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('LYHHXQ',3,1.79823145844086766239e+09,'[{"at":1798231458.4408677,"type":"turned_up","seat":0,"cards":["3red"],"until":null}]','26e5ec24f6e39b7b','m25');
INSERT INTO "changes" VALUES('LYHHXQ',4,1.79823145844525384903e+09,'[{"at":1798231458.4452538,"type":"finished","winners":[0],"early":true,"clean_time":false}]',NULL,NULL);
INSERT INTO "changes" VALUES('YJWCJY',1,1.79823145845527434345e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('YJWCJY',2,1.79823145845961093899e+09,'[{"at":1798231458.459611,"type":"started","options":{"mode":"memory","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false},"seats":1,"seed":"d4b328c8a5d29c6b17f65029d5324125"},{"at":1798231458.459611,"type":"deal_begun","dealer":0,"deck":["1rhs","1gfd","3pfs","2gho","2rfo","3pfo","3geo","2gfd","1pfd","1rfo","3rfd","2ghd","2pfd","3reo","3pfd","3rfo","3rho","1ged","2ghs","1ges","1ped","1rho","3ged","1pfs","1ghs","1rfd","1rhd","2res","2phd","3rhd","3gfs","2rfs","3rfs","2rho","1gho","3gfo","2rfd","3res","3gho","3ges","1peo","1phs","2red","3rhs","2phs","1red","1gfo","2gfs","1res","1pes","2rhd","3gfd","3pes","2reo","1rfs","2geo","3red","1reo","2pes","3phs","1gfs","2ged","3ped","1pho","2ges","1phd","3phd","3peo","3ghd","3pho","1pfo","3ghs","2rhs","1ghd","2pho","2gfo","2ped","2pfs","1geo","2peo","2pfo"]},{"at":1798231458.459611,"type":"board_laid","board":["1rhs","1gfd","3pfs","2gho","2rfo","3pfo","3geo","2gfd","1pfd","1rfo","3rfd","2ghd","2pfd","3reo","3pfd","3rfo","3rho","1ged","2ghs","1ges","1ped"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('YJWCJY',3,1.7982314584695389271e+09,'[{"at":1798231458.469539,"type":"turned_up","seat":0,"cards":["1rhs"],"until":null}]','26e5ec24f6e39b7b','m26');
INSERT INTO "changes" VALUES('Q9RF36',1,1.79823145847724819188e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('Q9RF36',2,1.79823145848113203053e+09,'[{"at":1798231458.481132,"type":"posed","options":{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":"2026-01-01","drill":[],"six_sets":false},"boards":[["2ped","1rhd","2res","3pfd","2phd","2pfs","1res","3ges","1rfs","1phd","1rhs","3gfo"]]}]',NULL,NULL);
INSERT INTO "changes" VALUES('Q9RF36',3,1.79823145849709987642e+09,'[{"at":1798231458.4970999,"type":"taken","seat":0,"cards":["2ped","3pfd","1phd"]}]','26e5ec24f6e39b7b','m27');
INSERT INTO "changes" VALUES('Q9RF36',4,1.7982314585014915466e+09,'[{"at":1798231458.5014915,"type":"finished","winners":[],"early":true,"clean_time":false}]',NULL,NULL);
INSERT INTO "changes" VALUES('KQ6Y4M',1,1.79823145851265454291e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('KQ6Y4M',2,1.79823145851728940008e+09,'[{"at":1798231458.5172894,"type":"posed","options":{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":"2026-01-01","drill":[],"six_sets":false},"boards":[["2ped","1rhd","2res","3pfd","2phd","2pfs","1res","3ges","1rfs","1phd","1rhs","3gfo"]]}]',NULL,NULL);
INSERT INTO "changes" VALUES('KQ6Y4M',3,1.79823145852816033366e+09,'[{"at":1798231458.5281603,"type":"taken","seat":0,"cards":["2ped","3pfd","1phd"]}]','26e5ec24f6e39b7b','m28');
INSERT INTO "changes" VALUES('6C3TTM',1,1.79823145853412938118e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('6C3TTM',2,1.79823145853831982618e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('6C3TTM',3,1.79823145854315114022e+09,'[{"at":1798231458.5431511,"type":"started","options":{"dictionary":"full","family":false,"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"turn_seconds":null,"pace":"days","solitaire":false,"winnable":true,"daily":null},"seats":2,"seed":"f2de154a383f5f126ba5afee7fa93da0"},{"at":1798231458.5431511,"type":"round_dealt","dealer":1,"hands":[["u","in","r"],["er","g","n"]],"turned_up":"i","deck":["r","j","q","a","y","cl","e","i","m","cl","n","r","f","z","r","er","qu","d","qu","d","u","o","n","in","b","e","s","i","i","a","c","i","e","d","r","e","v","h","i","l","f","z","a","l","y","o","a","a","b","q","j","u","a","y","h","p","y","i","r","o","s","g","g","g","e","x","o","m","e","t","w","d","o","a","th","e","c","t","n","e","e","u","t","t","o","u","x","t","l","n","e","s","k","l","e","o","a","p","o","n","a","s","th","t","w","i","k","v","u","a","e"]},{"at":1798231458.5431511,"type":"turn_begun","seat":0,"until":null}]',NULL,NULL);
INSERT INTO "changes" VALUES('6C3TTM',4,1.79823145855393481257e+09,'[{"at":1798231458.5539348,"type":"drew","source":"deck","card":"r"}]','26e5ec24f6e39b7b','m29');
INSERT INTO "changes" VALUES('6C3TTM',5,1.79823145855882525444e+09,'[{"at":1798231458.5588253,"type":"finished","winners":[0,1],"early":true}]',NULL,NULL);
INSERT INTO "changes" VALUES('QJYSHM',1,1.79823145856662893297e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('QJYSHM',2,1.79823145857051801678e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('QJYSHM',3,1.79823145857476377482e+09,'[{"at":1798231458.5747638,"type":"started","options":{"dictionary":"full","family":false,"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"turn_seconds":null,"pace":"days","solitaire":false,"winnable":true,"daily":null},"seats":2,"seed":"45ce79fb8a3d02729dcdee26e0fb232e"},{"at":1798231458.5747638,"type":"round_dealt","dealer":1,"hands":[["th","h","y"],["q","a","e"]],"turned_up":"o","deck":["r","u","i","g","w","e","e","s","n","t","i","n","a","u","t","o","e","e","l","o","q","u","c","e","a","x","r","u","g","o","er","a","r","e","a","z","i","l","t","k","m","o","t","h","f","s","c","i","n","b","qu","j","v","th","a","cl","i","d","s","d","j","e","m","g","f","t","l","d","a","k","d","i","r","er","z","e","w","r","t","e","n","u","cl","r","i","u","a","i","b","o","n","s","y","e","n","in","l","in","a","e","g","y","a","v","p","o","y","qu","p","o","x"]},{"at":1798231458.5747638,"type":"turn_begun","seat":0,"until":null}]',NULL,NULL);
INSERT INTO "changes" VALUES('QJYSHM',4,1.79823145858428931238e+09,'[{"at":1798231458.5842893,"type":"drew","source":"deck","card":"r"}]','26e5ec24f6e39b7b','m30');
INSERT INTO "changes" VALUES('TYQWYS',1,1.7982314585912759304e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('TYQWYS',2,1.79823145859492087368e+09,'[{"at":1798231458.5949209,"type":"dealt","options":{"dictionary":"full","family":false,"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"daily":null},"columns":[["t","o","e","t","a","b"],["c","l","a","j","er","e"],["n","r","s","n","l","s"],["n","f","c","t","o","n"],["a","a","in","e","e","i"],["r","o","y","er","e","w"],["s","g","o","t","a","l"],["o","s","h","u","th","u"]]}]',NULL,NULL);
INSERT INTO "changes" VALUES('TYQWYS',3,1.7982314586155641079e+09,'[{"at":1798231458.615564,"type":"hinted","word":["u","n","w","i","s","e"]}]','26e5ec24f6e39b7b','m31');
INSERT INTO "changes" VALUES('TYQWYS',4,1.79823145862091946598e+09,'[{"at":1798231458.6209195,"type":"finished","won":false}]',NULL,NULL);
INSERT INTO "changes" VALUES('JK43CK',1,1.79823145862819242478e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('JK43CK',2,1.79823145863203454021e+09,'[{"at":1798231458.6320345,"type":"dealt","options":{"dictionary":"full","family":false,"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"daily":null},"columns":[["l","n","c","t","d","n"],["x","u","a","u","n","s"],["e","g","m","r","a","u"],["t","s","a","y","a","k"],["a","j","d","n","l","s"],["c","e","e","o","t","n"],["i","b","i","r","x","i"],["e","t","in","r","w","r"]]}]',NULL,NULL);
INSERT INTO "changes" VALUES('JK43CK',3,1.79823145864917373652e+09,'[{"at":1798231458.6491737,"type":"hinted","word":["r","i","n","k","s"]}]','26e5ec24f6e39b7b','m32');
INSERT INTO "changes" VALUES('CJ9CTF',1,1.79823145865572285649e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('CJ9CTF',2,1.79823145865883326534e+09,'[{"at":1798231458.6588333,"type":"dealt","options":{"dictionary":"full","family":false,"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"daily":"2026-01-01"},"columns":[["y","e"],["a","r"],["n","t"],["b","er"],["y","i"],["p","e"],["j","e"],["a","y"]]}]',NULL,NULL);
INSERT INTO "changes" VALUES('CJ9CTF',3,1.79823145866771626471e+09,'[{"at":1798231458.6677163,"type":"hinted","word":["e","er","i","e","r"]}]','26e5ec24f6e39b7b','m33');
INSERT INTO "changes" VALUES('CJ9CTF',4,1.7982314586719670296e+09,'[{"at":1798231458.671967,"type":"finished","won":false}]',NULL,NULL);
INSERT INTO "changes" VALUES('XSMM96',1,1.79823145868104290962e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('XSMM96',2,1.79823145868447780608e+09,'[{"at":1798231458.6844778,"type":"dealt","options":{"dictionary":"full","family":false,"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"daily":"2026-01-01"},"columns":[["y","e"],["a","r"],["n","t"],["b","er"],["y","i"],["p","e"],["j","e"],["a","y"]]}]',NULL,NULL);
INSERT INTO "changes" VALUES('XSMM96',3,1.79823145869515418999e+09,'[{"at":1798231458.6951542,"type":"hinted","word":["e","er","i","e","r"]}]','26e5ec24f6e39b7b','m34');
INSERT INTO "changes" VALUES('L4R4XK',1,1798231458.75001,'[{"at":1798231458.75001,"type":"started","options":{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false},"seats":2,"seed":"0bdb05dc33f8e16a19e1922aabb75038"},{"at":1798231458.75001,"type":"deal_begun","dealer":0,"deck":["3ghd","2ghd","3gfo","1rhd","2rhd","1reo","3rfo","2gho","3res","3gfs","3phs","3rhd","2ghs","3ped","3geo","2reo","3rho","2gfd","1rfd","2rho","3phd","1res","1red","1geo","2res","3pfo","1gfd","2red","1rfs","1ghs","3gfd","1pfs","3ged","1rho","3reo","2pho","2gfo","3ges","2rhs","2pes","2ped","2rfo","2pfs","1phd","1gho","3rfd","3rhs","3peo","1ges","2rfd","3pfd","1ped","3pho","2pfo","3rfs","2ges","1pes","2peo","2pfd","3red","1gfo","3ghs","1peo","3pes","2phs","2phd","2ged","1pho","2gfs","1pfd","2geo","1pfo","1ghd","3gho","2rfs","3pfs","1gfs","1ged","1phs","1rhs","1rfo"]},{"at":1798231458.75001,"type":"board_laid","board":["3ghd","2ghd","3gfo","1rhd","2rhd","1reo","3rfo","2gho","3res","3gfs","3phs","3rhd"],"cause":"deal"},{"at":1798231458.75001,"type":"paused","by_host":false}]',NULL,NULL);
INSERT INTO "changes" VALUES('L4R4XK',2,1.79823145876218056676e+09,'[{"at":1798231458.7621806,"type":"resumed"}]',NULL,NULL);
INSERT INTO "changes" VALUES('L4R4XK',3,1.79823145876760029796e+09,'[{"at":1798231458.7676003,"type":"taken","seat":0,"cards":["1rhd","2rhd","3rhd"]},{"at":1798231458.7676003,"type":"board_laid","board":["3ghd","2ghd","3gfo","2ghs","3ped","1reo","3rfo","2gho","3res","3gfs","3phs","3geo"],"cause":"refill"}]','2c1cddedfc1a9fea','m35');
CREATE TABLE classrooms (
	code TEXT NOT NULL, 
	teacher_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	options JSON NOT NULL, 
	table_size INTEGER NOT NULL, 
	used_at DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "classrooms" VALUES('ZQRWFC','2af0ed857c7bb3ba','set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}',2,1798231458.74204);
CREATE TABLE listings (
	code TEXT NOT NULL, 
	until DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
CREATE TABLE messages (
	code TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (code, seq), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "messages" VALUES('M47YXS',4,'2af0ed857c7bb3ba','Good luck');
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('26e5ec24f6e39b7b','Ann');
INSERT INTO "players" VALUES('2af0ed857c7bb3ba','Ben');
INSERT INTO "players" VALUES('2c1cddedfc1a9fea','Pupil 0');
INSERT INTO "players" VALUES('fd0cca560da4360c','Pupil 1');
CREATE TABLE pupils (
	code TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	table_code TEXT, 
	PRIMARY KEY (code, player_id), 
	FOREIGN KEY(code) REFERENCES classrooms (code) ON DELETE CASCADE
);
INSERT INTO "pupils" VALUES('ZQRWFC','2c1cddedfc1a9fea','L4R4XK');
INSERT INTO "pupils" VALUES('ZQRWFC','fd0cca560da4360c','L4R4XK');
CREATE TABLE ratings (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	rating INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	PRIMARY KEY (player_id, game, mode)
);
INSERT INTO "ratings" VALUES('26e5ec24f6e39b7b','set','easy',2.76353894931404973087e+01,8.06590141354368,1138,1);
INSERT INTO "ratings" VALUES('2af0ed857c7bb3ba','set','easy',2.23646105068595026912e+01,8.06590141354368,927,1);
INSERT INTO "ratings" VALUES('26e5ec24f6e39b7b','quiddler','classic',2.23646105068595026912e+01,8.06590141354368,927,1);
INSERT INTO "ratings" VALUES('2af0ed857c7bb3ba','quiddler','classic',2.76353894931404973087e+01,8.06590141354368,1138,1);
CREATE TABLE results (
	player_id TEXT NOT NULL, 
	code TEXT NOT NULL, 
	game TEXT NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	category TEXT NOT NULL, 
	measure TEXT NOT NULL, 
	figure DOUBLE NOT NULL, 
	completed BOOLEAN NOT NULL, 
	won BOOLEAN NOT NULL, 
	counts BOOLEAN NOT NULL, 
	PRIMARY KEY (player_id, code)
);
INSERT INTO "results" VALUES('26e5ec24f6e39b7b','M47YXS','set',1.79823145817976808545e+09,'Easy start, 2 players','points',7.0,1,1,1);
INSERT INTO "results" VALUES('2af0ed857c7bb3ba','M47YXS','set',1.79823145817976808545e+09,'Easy start, 2 players','points',0.0,1,0,1);
INSERT INTO "results" VALUES('26e5ec24f6e39b7b','6F7JFR','quiddler',1.79823145828070235247e+09,'2 rounds, 2 players','points',-6.0,1,0,1);
INSERT INTO "results" VALUES('2af0ed857c7bb3ba','6F7JFR','quiddler',1.79823145828070235247e+09,'2 rounds, 2 players','points',44.0,1,1,1);
INSERT INTO "results" VALUES('26e5ec24f6e39b7b','YX9SML','set',1.79823145832792496683e+09,'Ultra chain, 2 players','points',1.0,0,0,0);
INSERT INTO "results" VALUES('2af0ed857c7bb3ba','YX9SML','set',1.79823145832792496683e+09,'Ultra chain, 2 players','points',0.0,0,0,0);
INSERT INTO "results" VALUES('26e5ec24f6e39b7b','4J7QJY','set',1.79823145838963317872e+09,'Puzzle, 2 players','points',1.0,0,0,0);
INSERT INTO "results" VALUES('2af0ed857c7bb3ba','4J7QJY','set',1.79823145838963317872e+09,'Puzzle, 2 players','points',0.0,0,0,0);
INSERT INTO "results" VALUES('26e5ec24f6e39b7b','LYHHXQ','set',1.79823145844525384903e+09,'Memory, alone','seconds',0.014,0,0,0);
INSERT INTO "results" VALUES('26e5ec24f6e39b7b','Q9RF36','set',1.7982314585014915466e+09,'Daily','seconds',0.02,0,0,0);
INSERT INTO "results" VALUES('26e5ec24f6e39b7b','6C3TTM','quiddler',1.79823145855882525444e+09,'8 rounds, 2 players','points',0.0,0,0,0);
INSERT INTO "results" VALUES('2af0ed857c7bb3ba','6C3TTM','quiddler',1.79823145855882525444e+09,'8 rounds, 2 players','points',0.0,0,0,0);
INSERT INTO "results" VALUES('26e5ec24f6e39b7b','TYQWYS','quiddler',1.79823145862091946598e+09,'Solitaire','points',-203.0,0,0,0);
INSERT INTO "results" VALUES('26e5ec24f6e39b7b','CJ9CTF','quiddler',1.7982314586719670296e+09,'Daily','points',-71.0,0,0,0);
CREATE TABLE rivalries (
	player_id TEXT NOT NULL, 
	rival_id TEXT NOT NULL, 
	ahead INTEGER NOT NULL, 
	level INTEGER NOT NULL, 
	behind INTEGER NOT NULL, 
	PRIMARY KEY (player_id, rival_id)
);
INSERT INTO "rivalries" VALUES('26e5ec24f6e39b7b','2af0ed857c7bb3ba',1,0,1);
INSERT INTO "rivalries" VALUES('2af0ed857c7bb3ba','26e5ec24f6e39b7b',1,0,1);
CREATE TABLE seats (
	code TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	player_id TEXT, 
	bot INTEGER, 
	"left" BOOLEAN NOT NULL, hints BOOLEAN DEFAULT 0 NOT NULL, guest BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (code, position), 
	FOREIGN KEY(code) REFERENCES tables (code), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "seats" VALUES('M47YXS',0,'Ann','26e5ec24f6e39b7b',NULL,0,0,0);
INSERT INTO "seats" VALUES('M47YXS',1,'Ben','2af0ed857c7bb3ba',NULL,0,0,0);
INSERT INTO "seats" VALUES('6F7JFR',0,'Ann','26e5ec24f6e39b7b',NULL,0,0,0);
INSERT INTO "seats" VALUES('6F7JFR',1,'Ben','2af0ed857c7bb3ba',NULL,0,0,0);
INSERT INTO "seats" VALUES('F4LC9M',0,'Ann','26e5ec24f6e39b7b',NULL,0,0,0);
INSERT INTO "seats" VALUES('F4LC9M',1,'Ben','2af0ed857c7bb3ba',NULL,0,0,0);
INSERT INTO "seats" VALUES('YX9SML',0,'Ann','26e5ec24f6e39b7b',NULL,0,0,0);
INSERT INTO "seats" VALUES('YX9SML',1,'Ben','2af0ed857c7bb3ba',NULL,0,0,0);
INSERT INTO "seats" VALUES('HL9QTR',0,'Ann','26e5ec24f6e39b7b',NULL,0,0,0);
INSERT INTO "seats" VALUES('HL9QTR',1,'Ben','2af0ed857c7bb3ba',NULL,0,0,0);
INSERT INTO "seats" VALUES('4J7QJY',0,'Ann','26e5ec24f6e39b7b',NULL,0,0,0);
INSERT INTO "seats" VALUES('4J7QJY',1,'Ben','2af0ed857c7bb3ba',NULL,0,0,0);
INSERT INTO "seats" VALUES('4STLSL',0,'Ann','26e5ec24f6e39b7b',NULL,0,0,0);
INSERT INTO "seats" VALUES('4STLSL',1,'Ben','2af0ed857c7bb3ba',NULL,0,0,0);
INSERT INTO "seats" VALUES('LYHHXQ',0,'Ann','26e5ec24f6e39b7b',NULL,0,0,0);
INSERT INTO "seats" VALUES('YJWCJY',0,'Ann','26e5ec24f6e39b7b',NULL,0,0,0);
INSERT INTO "seats" VALUES('Q9RF36',0,'Ann','26e5ec24f6e39b7b',NULL,0,0,0);
INSERT INTO "seats" VALUES('KQ6Y4M',0,'Ann','26e5ec24f6e39b7b',NULL,0,0,0);
INSERT INTO "seats" VALUES('6C3TTM',0,'Ann','26e5ec24f6e39b7b',NULL,0,0,0);
INSERT INTO "seats" VALUES('6C3TTM',1,'Ben','2af0ed857c7bb3ba',NULL,0,0,0);
INSERT INTO "seats" VALUES('QJYSHM',0,'Ann','26e5ec24f6e39b7b',NULL,0,0,0);
INSERT INTO "seats" VALUES('QJYSHM',1,'Ben','2af0ed857c7bb3ba',NULL,0,0,0);
INSERT INTO "seats" VALUES('TYQWYS',0,'Ann','26e5ec24f6e39b7b',NULL,0,0,0);
INSERT INTO "seats" VALUES('JK43CK',0,'Ann','26e5ec24f6e39b7b',NULL,0,0,0);
INSERT INTO "seats" VALUES('CJ9CTF',0,'Ann','26e5ec24f6e39b7b',NULL,0,0,0);
INSERT INTO "seats" VALUES('XSMM96',0,'Ann','26e5ec24f6e39b7b',NULL,0,0,0);
INSERT INTO "seats" VALUES('L4R4XK',0,'Pupil 0','2c1cddedfc1a9fea',NULL,0,0,0);
INSERT INTO "seats" VALUES('L4R4XK',1,'Pupil 1','fd0cca560da4360c',NULL,0,0,0);
CREATE TABLE tables (
	code TEXT NOT NULL, 
	game TEXT NOT NULL, 
	options JSON NOT NULL, 
	seed TEXT NOT NULL, 
	chosen_deal BOOLEAN NOT NULL, 
	host_id TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	status TEXT NOT NULL, 
	paused_by_host BOOLEAN NOT NULL, 
	starts_at DOUBLE, 
	rematch TEXT, awaited JSON DEFAULT '[]' NOT NULL, day TEXT, title TEXT DEFAULT '' NOT NULL, public BOOLEAN DEFAULT 0 NOT NULL, locked BOOLEAN DEFAULT 0 NOT NULL, barred JSON DEFAULT '[]' NOT NULL, classroom TEXT, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('M47YXS','set','{"mode":"easy","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}','0078921f275aa9425ad07bde3973cdab',0,'26e5ec24f6e39b7b',1.79823145808168125157e+09,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL);
INSERT INTO "tables" VALUES('6F7JFR','quiddler','{"dictionary":"full","family":false,"allowed_words":[],"rounds":2,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"turn_seconds":null,"pace":"live","solitaire":false,"winnable":true,"daily":null}','250e5aee10c61cfe760c8f4a15313741',0,'26e5ec24f6e39b7b',1.79823145810850834841e+09,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL);
INSERT INTO "tables" VALUES('F4LC9M','set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}','9780d9e03462c5090e3b1112d1081214',0,'26e5ec24f6e39b7b',1.79823145828941655154e+09,'waiting',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL);
INSERT INTO "tables" VALUES('YX9SML','set','{"mode":"ultra-chain","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}','d91e5bd07bb36123dc877a09eef39089',0,'26e5ec24f6e39b7b',1.79823145830099678042e+09,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL);
INSERT INTO "tables" VALUES('HL9QTR','set','{"mode":"ultra-chain","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}','56b372ba063d57c0003b4da576a68212',0,'26e5ec24f6e39b7b',1.7982314583346788883e+09,'playing',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL);
INSERT INTO "tables" VALUES('4J7QJY','set','{"mode":"puzzle","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}','167e209a0ce998075b29390ed9efbafc',0,'26e5ec24f6e39b7b',1.79823145836131620409e+09,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL);
INSERT INTO "tables" VALUES('4STLSL','set','{"mode":"puzzle","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}','cfb0f3970a50c7cc58d57c51503b6571',0,'26e5ec24f6e39b7b',1.79823145839566755294e+09,'playing',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL);
INSERT INTO "tables" VALUES('LYHHXQ','set','{"mode":"memory","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}','7b16fa7bce2c02c7d82ad078069fc3d7',0,'26e5ec24f6e39b7b',1.7982314584241523743e+09,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL);
INSERT INTO "tables" VALUES('YJWCJY','set','{"mode":"memory","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}','d4b328c8a5d29c6b17f65029d5324125',0,'26e5ec24f6e39b7b',1.79823145845350909231e+09,'playing',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL);
INSERT INTO "tables" VALUES('Q9RF36','set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":"2026-01-01","drill":[],"six_sets":false}','26aa6bc4290eb78fecdb7fae71cfe42b',0,'26e5ec24f6e39b7b',1.79823145847431921959e+09,'finished',0,NULL,NULL,'[]','2026-01-01','',0,0,'[]',NULL);
INSERT INTO "tables" VALUES('KQ6Y4M','set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":"2026-01-01","drill":[],"six_sets":false}','9503bbf1389cdaa48845ada21aaec136',0,'26e5ec24f6e39b7b',1.79823145851044750211e+09,'playing',0,NULL,NULL,'[]','2026-01-01','',0,0,'[]',NULL);
INSERT INTO "tables" VALUES('6C3TTM','quiddler','{"dictionary":"full","family":false,"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"turn_seconds":null,"pace":"days","solitaire":false,"winnable":true,"daily":null}','f2de154a383f5f126ba5afee7fa93da0',0,'26e5ec24f6e39b7b',1.79823145853255534167e+09,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL);
INSERT INTO "tables" VALUES('QJYSHM','quiddler','{"dictionary":"full","family":false,"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"turn_seconds":null,"pace":"days","solitaire":false,"winnable":true,"daily":null}','45ce79fb8a3d02729dcdee26e0fb232e',0,'26e5ec24f6e39b7b',1.79823145856504583361e+09,'playing',0,NULL,NULL,'[0]',NULL,'',0,0,'[]',NULL);
INSERT INTO "tables" VALUES('TYQWYS','quiddler','{"dictionary":"full","family":false,"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"daily":null}','bbcbd9329869538b7bcac2f945282484',0,'26e5ec24f6e39b7b',1.79823145858939504627e+09,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL);
INSERT INTO "tables" VALUES('JK43CK','quiddler','{"dictionary":"full","family":false,"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"daily":null}','a3044aa5a1cf71af12fbad2fdc0ef70c',0,'26e5ec24f6e39b7b',1.79823145862653923036e+09,'playing',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL);
INSERT INTO "tables" VALUES('CJ9CTF','quiddler','{"dictionary":"full","family":false,"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"daily":"2026-01-01"}','f66c4164d39888f7defb0a00da412b8d',0,'26e5ec24f6e39b7b',1.7982314586539025307e+09,'finished',0,NULL,NULL,'[]','2026-01-01','',0,0,'[]',NULL);
INSERT INTO "tables" VALUES('XSMM96','quiddler','{"dictionary":"full","family":false,"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"daily":"2026-01-01"}','9fa8b7e824359324d0c9c60da0601993',0,'26e5ec24f6e39b7b',1.79823145867884206768e+09,'playing',0,NULL,NULL,'[]','2026-01-01','',0,0,'[]',NULL);
INSERT INTO "tables" VALUES('L4R4XK','set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}','0bdb05dc33f8e16a19e1922aabb75038',0,'2af0ed857c7bb3ba',1.79823145874178051944e+09,'playing',0,NULL,NULL,'[]',NULL,'',0,1,'[]','ZQRWFC');
CREATE TABLE tallies (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	sums JSON NOT NULL, 
	PRIMARY KEY (player_id, game)
);
INSERT INTO "tallies" VALUES('26e5ec24f6e39b7b','set','{"games":5,"wins":1}');
INSERT INTO "tallies" VALUES('2af0ed857c7bb3ba','set','{"games":3,"wins":0}');
INSERT INTO "tallies" VALUES('26e5ec24f6e39b7b','quiddler','{"games":4,"wins":0}');
INSERT INTO "tallies" VALUES('2af0ed857c7bb3ba','quiddler','{"games":2,"wins":1}');
CREATE TABLE tokens (
	digest TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tokens" VALUES('2fb354b7f9e5670663000642c87e71e93fcf59ef6a71d4cff9d4d4dcf3f58240','26e5ec24f6e39b7b');
INSERT INTO "tokens" VALUES('f5906dced8a1395b50e8527fb61fbada45d4e67c9419bed2002c56a98d2924e9','2af0ed857c7bb3ba');
INSERT INTO "tokens" VALUES('456e413fe0a27449221417ce2418e9fe0f123822bd844d143bfef003a46fcf3a','2c1cddedfc1a9fea');
INSERT INTO "tokens" VALUES('bdad8483560d52fbe3856d56e3be3fae76f2596dab44862d96009e00d61b150c','fd0cca560da4360c');
CREATE TABLE transfers (
	digest TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (digest)
);
CREATE INDEX ix_tokens_player_id ON tokens (player_id);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_results_by_category ON results (player_id, game, category, finished_at);
CREATE INDEX ix_results_by_time ON results (player_id, finished_at);
CREATE INDEX ix_bests_by_merit ON bests (player_id, kind, merit);
CREATE INDEX ix_attempts_by_day ON attempts (game, day);
CREATE INDEX ix_tables_by_status ON tables (status, created_at);
CREATE INDEX ix_tables_by_host ON tables (host_id, status);
CREATE INDEX ix_bests_by_label ON bests (game, label, merit);
CREATE INDEX ix_messages_player_id ON messages (player_id);
CREATE INDEX ix_ratings_by_rating ON ratings (game, mode, rating);
CREATE INDEX ix_classrooms_teacher_id ON classrooms (teacher_id);
CREATE INDEX ix_pupils_player_id ON pupils (player_id);
COMMIT;
