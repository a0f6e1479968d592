BEGIN TRANSACTION;
CREATE TABLE admissions (
	player_id TEXT NOT NULL, 
	inviter_id TEXT NOT NULL, invitation TEXT, 
	PRIMARY KEY (player_id)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0040');
CREATE TABLE attempts (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	day TEXT NOT NULL, 
	code TEXT NOT NULL, 
	on_its_day BOOLEAN, 
	PRIMARY KEY (player_id, game, day)
);
INSERT INTO "attempts" VALUES('218d030c7852ba86','set','2026-01-01','7STKLF',0);
INSERT INTO "attempts" VALUES('218d030c7852ba86','quiddler','2026-01-01','WTXYMM',0);
CREATE TABLE bans (
	player_id TEXT NOT NULL, 
	PRIMARY KEY (player_id)
);
CREATE TABLE barred_names (
	player_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (player_id, digest)
);
INSERT INTO "barred_names" VALUES('80112e1f177ff0d4','d2464f4e7cb5d72b55bab358b67435fac0a23a195cd593db509383ed46d200a9');
CREATE TABLE bests (
	player_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	game TEXT NOT NULL, 
	label TEXT NOT NULL, 
	merit DOUBLE NOT NULL, 
	code TEXT NOT NULL, 
	PRIMARY KEY (player_id, kind, game, label)
);
INSERT INTO "bests" VALUES('218d030c7852ba86','points','set','easy/2-seats',9.0,'9663XC');
INSERT INTO "bests" VALUES('218d030c7852ba86','listed','set','easy/2-seats',9.0,'9663XC');
INSERT INTO "bests" VALUES('34262e0f4306d6c0','points','set','easy/2-seats',0.0,'9663XC');
INSERT INTO "bests" VALUES('34262e0f4306d6c0','listed','set','easy/2-seats',0.0,'9663XC');
INSERT INTO "bests" VALUES('218d030c7852ba86','points','quiddler','2-rounds/2-seats',62.0,'ST74LF');
INSERT INTO "bests" VALUES('218d030c7852ba86','listed','quiddler','2-rounds/2-seats',62.0,'ST74LF');
INSERT INTO "bests" VALUES('218d030c7852ba86','feat','quiddler','ape',10.0,'ST74LF');
INSERT INTO "bests" VALUES('218d030c7852ba86','feat','quiddler','rise',12.0,'ST74LF');
INSERT INTO "bests" VALUES('34262e0f4306d6c0','points','quiddler','2-rounds/2-seats',-38.0,'ST74LF');
INSERT INTO "bests" VALUES('34262e0f4306d6c0','listed','quiddler','2-rounds/2-seats',-38.0,'ST74LF');
INSERT INTO "bests" VALUES('d4d57be03ae0c033','points','set','easy/2-seats',9.0,'X7HL6T');
INSERT INTO "bests" VALUES('d4d57be03ae0c033','listed','set','easy/2-seats',9.0,'X7HL6T');
INSERT INTO "bests" VALUES('dd9b400eeb33b8b8','points','set','easy/2-seats',0.0,'X7HL6T');
INSERT INTO "bests" VALUES('dd9b400eeb33b8b8','listed','set','easy/2-seats',0.0,'X7HL6T');
CREATE TABLE browsers (
	digest TEXT NOT NULL, 
	used_by TEXT NOT NULL, 
	by_card BOOLEAN NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (digest, used_by)
);
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	challenger_id TEXT NOT NULL, 
	rival_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	pace TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	answer TEXT, 
	code TEXT, rematch TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "challenges" VALUES('597a2cc26d04916e','d4d57be03ae0c033/dd9b400eeb33b8b8/quiddler/live','d4d57be03ae0c033','dd9b400eeb33b8b8','quiddler','live',1798699032.2258093,NULL,NULL,NULL);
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
INSERT INTO "changes" VALUES('9663XC',1,1798695429.1076548,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('9663XC',2,1798695429.1139841,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('9663XC',3,1798695429.1198006,'[{"at":1798695429.1198006,"type":"started","options":{"mode":"easy","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false},"seats":2,"seed":"a37b6c84367a82bf635e2eb814da76a4"},{"at":1798695429.1198006,"type":"deal_begun","dealer":0,"deck":["1gfs","3gfs","2pfd","3rfs","2rfo","3pfo","1rfo","2rfs","3gfo","3rfd","3pfd","1pfo","3rfo","2gfo","2rfd","1pfs","1rfd","2pfs","3gfd","1pfd","1rfs","2gfs","1gfd","2gfd","2pfo","3pfs","1gfo"]},{"at":1798695429.1198006,"type":"board_laid","board":["1gfs","3gfs","2pfd","3rfs","2rfo","3pfo","1rfo","2rfs","3gfo","3rfd","3pfd","1pfo"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('ST74LF',1,1798695429.1306803,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('ST74LF',2,1798695429.1352892,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('ST74LF',3,1798695429.1402721,'[{"at":1798695429.1402721,"type":"started","options":{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"first_hand":3,"rounds":2,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":false,"winnable":true,"reveal":true,"daily":null},"seats":2,"seed":"e5e6edb2c4c010ba7173bb8e174fae46"},{"at":1798695429.1402721,"type":"round_dealt","dealer":1,"hands":[["e","a","p"],["r","y","in"]],"turned_up":"e","deck":["u","e","o","t","t","th","cl","a","n","y","d","cl","j","a","o","o","s","f","r","n","l","e","o","i","y","x","e","r","er","w","o","a","c","r","b","o","i","c","l","v","i","i","a","t","l","qu","q","r","u","o","n","u","g","q","u","d","s","t","y","j","d","i","m","t","w","a","x","e","p","g","s","i","n","e","k","g","g","n","e","t","a","v","a","s","er","i","i","e","z","d","u","e","u","m","qu","e","k","b","r","e","a","o","th","h","z","a","l","in","n","h","f"]},{"at":1798695429.1402721,"type":"turn_begun","seat":0,"until":null}]',NULL,NULL);
INSERT INTO "changes" VALUES('9663XC',4,1798695429.1478825,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('9663XC',5,1798695429.1580815,'[{"at":1798695429.1580815,"type":"taken","seat":0,"cards":["1gfs","2rfo","3pfd"]},{"at":1798695429.1580815,"type":"board_laid","board":["3rfo","3gfs","2pfd","3rfs","2gfo","3pfo","1rfo","2rfs","3gfo","3rfd","2rfd","1pfo"],"cause":"refill"}]','218d030c7852ba86','m0');
INSERT INTO "changes" VALUES('9663XC',6,1798695429.1653607,'[{"at":1798695429.1653607,"type":"taken","seat":0,"cards":["3rfo","3rfs","3rfd"]},{"at":1798695429.1653607,"type":"board_laid","board":["1pfs","3gfs","2pfd","1rfd","2gfo","3pfo","1rfo","2rfs","3gfo","2pfs","2rfd","1pfo"],"cause":"refill"}]','218d030c7852ba86','m1');
INSERT INTO "changes" VALUES('9663XC',7,1798695429.1715412,'[{"at":1798695429.1715412,"type":"taken","seat":0,"cards":["1pfs","3gfs","2rfs"]},{"at":1798695429.1715412,"type":"board_laid","board":["3gfd","1pfd","2pfd","1rfd","2gfo","3pfo","1rfo","1rfs","3gfo","2pfs","2rfd","1pfo"],"cause":"refill"}]','218d030c7852ba86','m2');
INSERT INTO "changes" VALUES('9663XC',8,1798695429.1772029,'[{"at":1798695429.177203,"type":"taken","seat":0,"cards":["3gfd","1pfd","2rfd"]},{"at":1798695429.177203,"type":"board_laid","board":["2gfs","1gfd","2pfd","1rfd","2gfo","3pfo","1rfo","1rfs","3gfo","2pfs","2gfd","1pfo"],"cause":"refill"}]','218d030c7852ba86','m3');
INSERT INTO "changes" VALUES('9663XC',9,1798695429.182786,'[{"at":1798695429.182786,"type":"taken","seat":0,"cards":["2gfs","1gfd","3gfo"]},{"at":1798695429.182786,"type":"board_laid","board":["2pfo","3pfs","2pfd","1rfd","2gfo","3pfo","1rfo","1rfs","1gfo","2pfs","2gfd","1pfo"],"cause":"refill"}]','218d030c7852ba86','m4');
INSERT INTO "changes" VALUES('9663XC',10,1798695429.1903691,'[{"at":1798695429.1903691,"type":"taken","seat":0,"cards":["2pfo","2pfd","2pfs"]},{"at":1798695429.1903691,"type":"board_laid","board":[null,"3pfs",null,"1rfd","2gfo","3pfo","1rfo","1rfs","1gfo",null,"2gfd","1pfo"],"cause":"refill"}]','218d030c7852ba86','m5');
INSERT INTO "changes" VALUES('9663XC',11,1798695429.1954629,'[{"at":1798695429.195463,"type":"taken","seat":0,"cards":["3pfs","1rfd","2gfo"]},{"at":1798695429.195463,"type":"board_laid","board":[null,null,null,null,null,"3pfo","1rfo","1rfs","1gfo",null,"2gfd","1pfo"],"cause":"refill"}]','218d030c7852ba86','m6');
INSERT INTO "changes" VALUES('9663XC',12,1798695429.2008655,'[{"at":1798695429.2008655,"type":"taken","seat":0,"cards":["3pfo","1rfs","2gfd"]},{"at":1798695429.2008655,"type":"board_laid","board":[null,null,null,null,null,null,"1rfo",null,"1gfo",null,null,"1pfo"],"cause":"refill"}]','218d030c7852ba86','m7');
INSERT INTO "changes" VALUES('9663XC',13,1798695429.2060771,'[{"at":1798695429.206077,"type":"taken","seat":0,"cards":["1rfo","1gfo","1pfo"]},{"at":1798695429.206077,"type":"board_laid","board":[null,null,null,null,null,null,null,null,null,null,null,null],"cause":"refill"},{"at":1798695429.206077,"type":"deal_ended","sets_left":0},{"at":1798695429.206077,"type":"finished","winners":[0],"early":false,"clean_time":false}]','218d030c7852ba86','m8');
INSERT INTO "changes" VALUES('ST74LF',4,1798695429.3312213,'[{"at":1798695429.3312213,"type":"drew","source":"deck","card":"u"}]','218d030c7852ba86','m9');
INSERT INTO "changes" VALUES('ST74LF',5,1798695429.3403359,'[{"at":1798695429.3403358,"type":"discarded","card":"u","words":[["a","p","e"]],"timed_out":false},{"at":1798695429.3403358,"type":"turn_begun","seat":1,"until":null}]','218d030c7852ba86','m10');
INSERT INTO "changes" VALUES('ST74LF',6,1798695429.4284945,'[{"at":1798695429.4284945,"type":"drew","source":"deck","card":"e"}]','34262e0f4306d6c0','m11');
INSERT INTO "changes" VALUES('ST74LF',7,1798695429.4378161,'[{"at":1798695429.4378161,"type":"discarded","card":"in","words":[],"timed_out":false},{"at":1798695429.4378161,"type":"round_scored","score":{"lines":[{"words":[["a","p","e"]],"struck":[],"unused":[],"cards":10,"bonus":20,"lost":0,"score":30,"withstood":[],"challenged_in_vain":[],"timed_out":false},{"words":[],"struck":[],"unused":["r","y","e"],"cards":-11,"bonus":0,"lost":0,"score":-11,"withstood":[],"challenged_in_vain":[],"timed_out":false}],"most_words":{"winner":0,"best":1,"leaders":[0]},"longest_word":{"winner":0,"best":3,"leaders":[0]},"challenges":[]}}]','34262e0f4306d6c0','m12');
INSERT INTO "changes" VALUES('ST74LF',8,1798695429.4446714,'[{"at":1798695429.4446714,"type":"readied","seat":0}]','218d030c7852ba86','m13');
INSERT INTO "changes" VALUES('ST74LF',9,1798695429.4506319,'[{"at":1798695429.4506319,"type":"readied","seat":1},{"at":1798695429.4506319,"type":"round_dealt","dealer":0,"hands":[["e","r","s","cl"],["r","r","j","q"]],"turned_up":"i","deck":["u","i","q","u","h","g","y","t","r","n","a","in","t","e","a","a","y","e","x","o","z","w","i","p","t","b","g","s","c","l","y","u","k","p","qu","o","g","o","i","e","e","s","o","w","qu","c","t","t","o","d","a","e","o","h","a","o","l","u","r","m","f","j","th","t","n","y","d","r","e","z","l","k","v","e","cl","m","u","v","i","a","b","n","i","a","d","o","l","d","a","er","u","e","e","e","s","f","n","x","in","a","g","n","n","e","a","er","i","i","th"]},{"at":1798695429.4506319,"type":"turn_begun","seat":1,"until":null}]','34262e0f4306d6c0','m14');
INSERT INTO "changes" VALUES('ST74LF',10,1798695429.4566157,'[{"at":1798695429.4566157,"type":"drew","source":"deck","card":"u"}]','34262e0f4306d6c0','m15');
INSERT INTO "changes" VALUES('ST74LF',11,1798695429.4635079,'[{"at":1798695429.463508,"type":"discarded","card":"q","words":null,"timed_out":false},{"at":1798695429.463508,"type":"turn_begun","seat":0,"until":null}]','34262e0f4306d6c0','m16');
INSERT INTO "changes" VALUES('ST74LF',12,1798695429.469913,'[{"at":1798695429.469913,"type":"drew","source":"deck","card":"i"}]','218d030c7852ba86','m17');
INSERT INTO "changes" VALUES('ST74LF',13,1798695429.4769819,'[{"at":1798695429.4769819,"type":"discarded","card":"cl","words":[["r","i","s","e"]],"timed_out":false},{"at":1798695429.4769819,"type":"turn_begun","seat":1,"until":null}]','218d030c7852ba86','m18');
INSERT INTO "changes" VALUES('ST74LF',14,1798695429.4834645,'[{"at":1798695429.4834645,"type":"drew","source":"deck","card":"q"}]','34262e0f4306d6c0','m19');
INSERT INTO "changes" VALUES('ST74LF',15,1798695429.4896507,'[{"at":1798695429.4896507,"type":"discarded","card":"q","words":[],"timed_out":false},{"at":1798695429.4896507,"type":"round_scored","score":{"lines":[{"words":[["r","i","s","e"]],"struck":[],"unused":[],"cards":12,"bonus":20,"lost":0,"score":32,"withstood":[],"challenged_in_vain":[],"timed_out":false},{"words":[],"struck":[],"unused":["r","r","j","u"],"cards":-27,"bonus":0,"lost":0,"score":-27,"withstood":[],"challenged_in_vain":[],"timed_out":false}],"most_words":{"winner":0,"best":1,"leaders":[0]},"longest_word":{"winner":0,"best":4,"leaders":[0]},"challenges":[]}},{"at":1798695429.4896507,"type":"finished","winners":[0],"early":false}]','34262e0f4306d6c0','m20');
INSERT INTO "changes" VALUES('C3S4C9',1,1798695429.5041826,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('C3S4C9',2,1798695429.5089414,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('9RSQ4Y',1,1798695429.5167668,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('9RSQ4Y',2,1798695429.5214934,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('9RSQ4Y',3,1798695429.5279455,'[{"at":1798695429.5279455,"type":"started","options":{"mode":"ultra-chain","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false},"seats":2,"seed":"3b2d12cf3128eda2149269f9cc83db90"},{"at":1798695429.5279455,"type":"deal_begun","dealer":0,"deck":["3pfo","3ped","2pes","1ged","1geo","1phs","1red","2ped","3phd","2ged","3phs","3gfs","2reo","1rhd","1rhs","2geo","2pfs","1pfo","3rfs","1pfd","2rho","1gfs","1reo","2ges","1ped","2ghd","3pfs","2phd","1pfs","3gfo","2gfd","3ges","1pes","2pho","1gfd","2res","1ghd","1ghs","3pho","3pes","2phs","2ghs","1pho","1rfs","2gfo","2red","3rfd","2gfs","3peo","1rho","2rfd","1rfo","3gho","1gho","1ges","3rho","2gho","3ghd","3rhd","2pfd","2pfo","2rhs","3gfd","2rfs","3res","3reo","3rhs","3geo","1gfo","1rfd","2rfo","3red","3pfd","2peo","1res","1phd","1peo","3ghs","3ged","3rfo","2rhd"]},{"at":1798695429.5279455,"type":"board_laid","board":["3pfo","3ped","2pes","1ged","1geo","1phs","1red","2ped","3phd","2ged","3phs","3gfs"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('9RSQ4Y',4,1798695429.5405121,'[{"at":1798695429.540512,"type":"taken","seat":0,"cards":["3pfo","2pes","2ged","3gfs"]},{"at":1798695429.540512,"type":"board_laid","board":["2reo","3ped","1rhd","1ged","1geo","1phs","1red","2ped","3phd","1rhs","3phs","2geo"],"cause":"refill"}]','218d030c7852ba86','m21');
INSERT INTO "changes" VALUES('9RSQ4Y',5,1798695429.5466621,'[{"at":1798695429.546662,"type":"finished","winners":[0],"early":true,"clean_time":false}]',NULL,NULL);
INSERT INTO "changes" VALUES('XH7XKH',1,1798695429.5591173,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('XH7XKH',2,1798695429.5640628,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('XH7XKH',3,1798695429.5692732,'[{"at":1798695429.5692732,"type":"started","options":{"mode":"ultra-chain","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false},"seats":2,"seed":"daf92afe3b9d7cbece0f5dd20fea6b5b"},{"at":1798695429.5692732,"type":"deal_begun","dealer":0,"deck":["2rfs","2gfo","2peo","3phs","1ges","2pho","3ges","1rfd","2gho","3ged","3gfs","2red","2rho","1rfo","1phs","1pfo","3pho","2gfs","2pfd","3phd","2gfd","2res","3rhs","1peo","1rho","2ged","2geo","3pfo","1geo","1pho","1gfd","2rfd","1ghd","1rhd","3reo","1gho","2phs","2pes","2rhd","2pfo","2ges","1pfs","3rhd","1rfs","1red","2pfs","2ghd","3gfo","1ged","1gfs","3rfs","2reo","1ghs","3geo","3gho","3red","3ped","2ped","3rfo","2rhs","3rfd","1pfd","3res","3pes","2phd","1rhs","3pfd","3ghs","3gfd","1res","2rfo","2ghs","1ped","1reo","1phd","3peo","3rho","1pes","3ghd","1gfo","3pfs"]},{"at":1798695429.5692732,"type":"board_laid","board":["2rfs","2gfo","2peo","3phs","1ges","2pho","3ges","1rfd","2gho","3ged","3gfs","2red"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('XH7XKH',4,1798695429.5812373,'[{"at":1798695429.5812373,"type":"taken","seat":0,"cards":["2rfs","2gfo","2peo","2red"]},{"at":1798695429.5812373,"type":"board_laid","board":["2rho","1rfo","1phs","3phs","1ges","2pho","3ges","1rfd","2gho","3ged","3gfs","1pfo"],"cause":"refill"}]','218d030c7852ba86','m22');
INSERT INTO "changes" VALUES('TMX4XX',1,1798695429.5898287,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('TMX4XX',2,1798695429.5948145,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('TMX4XX',3,1798695429.5997543,'[{"at":1798695429.5997543,"type":"started","options":{"mode":"puzzle","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false},"seats":2,"seed":"2356c9a02d7011d75a985336883fb95c"},{"at":1798695429.5997543,"type":"deal_begun","dealer":0,"deck":["3pes","1geo","2pho","3rfs","1rhd","2ped","3pfs","3pfd","1reo","2rhd","1res","2gfo","2pfo","2rhs","1ped","3red","2res","2rfo","2rfs","1rfd","1peo","2reo","3rfo","2phs","1rho","1rfo","3gfs","3gfo","3rhd","2ghd","2gho","1ges","2peo","1ghs","1phs","1red","3geo","1ged","2gfd","1pho","2pfd","3gho","3ges","3ped","1pes","3phd","2ges","2gfs","1gfs","3reo","1gfd","3ged","1pfo","1gfo","2red","3peo","2rfd","2geo","2pfs","1phd","2phd","3res","3pfo","1pfs","3pho","1rhs","3rho","2ghs","2rho","3phs","1pfd","3ghs","1rfs","1ghd","3rfd","2ged","3gfd","3rhs","2pes","1gho","3ghd"]},{"at":1798695429.5997543,"type":"board_laid","board":["3pes","1geo","2pho","3rfs","1rhd","2ped","3pfs","3pfd","1reo","2rhd","1res","2gfo"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('TMX4XX',4,1798695429.6136975,'[{"at":1798695429.6136975,"type":"taken","seat":0,"cards":["3pes","1rhd","2gfo"]}]','218d030c7852ba86','m23');
INSERT INTO "changes" VALUES('TMX4XX',5,1798695429.6189969,'[{"at":1798695429.6189969,"type":"finished","winners":[0],"early":true,"clean_time":false}]',NULL,NULL);
INSERT INTO "changes" VALUES('WKLCTR',1,1798695429.6310694,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('WKLCTR',2,1798695429.6359661,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('WKLCTR',3,1798695429.6409662,'[{"at":1798695429.6409662,"type":"started","options":{"mode":"puzzle","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false},"seats":2,"seed":"698d2b6abf754c60256e4c58aa996396"},{"at":1798695429.6409662,"type":"deal_begun","dealer":0,"deck":["3ghs","1pes","3pfs","3gfo","2rhs","2gho","2peo","2rhd","1geo","3rfd","1pho","3rho","3ghd","1gfs","2red","1rhd","2rfd","2pes","2ped","3res","2pfs","2ghs","2ges","3pho","1pfs","2geo","3gfd","1ges","1red","3phd","2gfo","1ghs","1gfo","1ghd","3rhs","1gho","3pes","2pfo","3gfs","2rho","2reo","2gfd","3rhd","1peo","1phs","1pfd","3gho","2phd","1ged","1rho","3pfo","3peo","3ged","3phs","2rfs","1rfs","3rfo","2ged","3ped","2rfo","1rhs","2ghd","2gfs","2pho","1res","2phs","3rfs","3geo","3red","1gfd","1ped","1reo","3reo","1phd","1rfo","3pfd","1rfd","3ges","1pfo","2pfd","2res"]},{"at":1798695429.6409662,"type":"board_laid","board":["3ghs","1pes","3pfs","3gfo","2rhs","2gho","2peo","2rhd","1geo","3rfd","1pho","3rho"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('WKLCTR',4,1798695429.6546836,'[{"at":1798695429.6546836,"type":"taken","seat":0,"cards":["3ghs","2rhd","1pho"]}]','218d030c7852ba86','m24');
INSERT INTO "changes" VALUES('9QS9WX',1,1798695429.6639936,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('9QS9WX',2,1798695429.668998,'[{"at":1798695429.668998,"type":"started","options":{"mode":"memory","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false},"seats":1,"seed":"f32f445c641ea4c01ad91f77a49d6f8d"},{"at":1798695429.668998,"type":"deal_begun","dealer":0,"deck":["1pfo","3pfo","3red","2phs","1rhd","3geo","1pfd","3rfs","2gho","1rho","2rho","2gfd","3ped","1rfo","1ped","2rfs","1reo","3rhd","2pfo","2rhd","3ges","2red","3peo","3rfo","1geo","1gfo","2ped","1phd","1peo","3pfd","3rhs","1res","3ged","3gho","1rfd","3gfd","1red","1gfd","2ghs","3pho","2rhs","1gho","3rho","2rfo","1ges","2ghd","3reo","1ged","3pfs","2rfd","2reo","1gfs","3ghs","1ghd","1phs","2geo","2peo","3pes","3res","2pfs","3phd","2gfs","2pes","3phs","1pho","3gfo","2res","1rhs","2pfd","2gfo","2ged","2ges","1rfs","1ghs","3rfd","1pfs","2pho","2phd","1pes","3gfs","3ghd"]},{"at":1798695429.668998,"type":"board_laid","board":["1pfo","3pfo","3red","2phs","1rhd","3geo","1pfd","3rfs","2gho","1rho","2rho","2gfd","3ped","1rfo","1ped","2rfs","1reo","3rhd","2pfo","2rhd","3ges"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('9QS9WX',3,1798695429.6808548,'[{"at":1798695429.6808548,"type":"turned_up","seat":0,"cards":["1pfo"],"until":null}]','218d030c7852ba86','m25');
INSERT INTO "changes" VALUES('9QS9WX',4,1798695429.6858542,'[{"at":1798695429.6858542,"type":"finished","winners":[0],"early":true,"clean_time":false}]',NULL,NULL);
INSERT INTO "changes" VALUES('MQ4M96',1,1798695429.6940298,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('MQ4M96',2,1798695429.6987674,'[{"at":1798695429.6987674,"type":"started","options":{"mode":"memory","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false},"seats":1,"seed":"8d887d9b5498e6a7ad52a1c5f9cfa2ac"},{"at":1798695429.6987674,"type":"deal_begun","dealer":0,"deck":["2pho","1phd","2pfs","3pfd","2pfo","2gfo","1gfd","3geo","1gho","2pfd","2red","1rho","1ges","1rhs","3gfs","3res","3ged","3rho","3gfo","1rhd","2ged","3rfd","1pfd","1rfo","1geo","1rfd","3red","2reo","3pho","3ped","3gho","1peo","1pes","1gfs","3ghd","3pfo","3rhd","3phd","3ges","3rfo","2gfd","3ghs","1ghs","2rfd","3peo","3pes","3gfd","2gho","3rfs","2rho","2ghd","2ped","1ghd","1pfo","2ges","2phd","2pes","2gfs","2rfo","1gfo","1ged","2res","1pho","1ped","2rhs","1res","2rfs","2geo","2ghs","1reo","3rhs","1red","1phs","3phs","1pfs","3reo","2peo","2phs","3pfs","2rhd","1rfs"]},{"at":1798695429.6987674,"type":"board_laid","board":["2pho","1phd","2pfs","3pfd","2pfo","2gfo","1gfd","3geo","1gho","2pfd","2red","1rho","1ges","1rhs","3gfs","3res","3ged","3rho","3gfo","1rhd","2ged"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('MQ4M96',3,1798695429.7099013,'[{"at":1798695429.7099013,"type":"turned_up","seat":0,"cards":["2pho"],"until":null}]','218d030c7852ba86','m26');
INSERT INTO "changes" VALUES('7STKLF',1,1798695430.265491,'[{"at":1798695430.265491,"type":"posed","options":{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":"2026-01-01","drill":[],"third_card":false,"four_sets":false,"six_sets":false},"boards":[["2ped","1rhd","2res","3pfd","2phd","2pfs","1res","3ges","1rfs","1phd","1rhs","3gfo"]],"given":0}]',NULL,NULL);
INSERT INTO "changes" VALUES('7STKLF',2,1798695430.2793038,'[{"at":1798695430.2793038,"type":"taken","seat":0,"cards":["2ped","3pfd","1phd"]}]','218d030c7852ba86','m27');
INSERT INTO "changes" VALUES('7STKLF',3,1798695430.2847846,'[{"at":1798695430.2847846,"type":"finished","winners":[],"early":true,"clean_time":false}]',NULL,NULL);
INSERT INTO "changes" VALUES('KXRYSK',1,1798695430.3069632,'[{"at":1798695430.3069632,"type":"posed","options":{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":"2026-01-01","drill":[],"third_card":false,"four_sets":false,"six_sets":false},"boards":[["2ped","1rhd","2res","3pfd","2phd","2pfs","1res","3ges","1rfs","1phd","1rhs","3gfo"]],"given":0}]',NULL,NULL);
INSERT INTO "changes" VALUES('KXRYSK',2,1798695430.3186829,'[{"at":1798695430.318683,"type":"taken","seat":0,"cards":["2ped","3pfd","1phd"]}]','218d030c7852ba86','m28');
INSERT INTO "changes" VALUES('LWYHCH',1,1798695430.3299761,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('LWYHCH',2,1798695430.3362498,'[{"at":1798695430.3362498,"type":"started","options":{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"first_hand":3,"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"days","solitaire":false,"winnable":true,"reveal":true,"daily":null},"seats":2,"seed":"4c9fb77f780dc9f209b5aa83aee2410e"},{"at":1798695430.3362498,"type":"round_dealt","dealer":1,"hands":[["i","n","c"],["u","o","z"]],"turned_up":"u","deck":["a","t","n","cl","i","qu","z","e","e","o","n","r","w","a","qu","u","n","k","e","r","g","h","a","u","l","i","a","o","er","l","in","i","h","y","a","th","n","th","t","e","o","s","n","a","e","p","a","d","o","i","e","o","cl","i","e","r","q","er","f","o","y","t","q","e","a","t","l","x","r","t","f","a","e","r","r","k","b","x","u","g","v","m","y","y","d","j","l","g","d","v","s","s","t","p","u","i","j","e","a","c","m","i","e","g","e","in","o","b","s","w","d"]},{"at":1798695430.3362498,"type":"turn_begun","seat":0,"until":null}]',NULL,NULL);
INSERT INTO "changes" VALUES('LWYHCH',3,1798695430.3470669,'[{"at":1798695430.3470669,"type":"drew","source":"deck","card":"a"}]','218d030c7852ba86','m29');
INSERT INTO "changes" VALUES('LWYHCH',4,1798695430.3520255,'[{"at":1798695430.3520255,"type":"finished","winners":[0,1],"early":true}]',NULL,NULL);
INSERT INTO "changes" VALUES('6JQCMW',1,1798695430.3649948,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('6JQCMW',2,1798695430.37041,'[{"at":1798695430.37041,"type":"started","options":{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"first_hand":3,"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"days","solitaire":false,"winnable":true,"reveal":true,"daily":null},"seats":2,"seed":"a2a2a85748a24fcb5a2637f4c1849818"},{"at":1798695430.37041,"type":"round_dealt","dealer":1,"hands":[["r","w","n"],["r","u","y"]],"turned_up":"l","deck":["th","u","f","i","m","a","n","a","er","v","i","p","s","c","f","t","u","e","l","e","h","o","e","z","y","u","h","a","t","z","o","g","g","th","a","r","e","t","o","e","a","k","i","q","qu","y","y","e","t","er","m","a","in","a","e","o","e","r","w","d","e","b","b","e","l","qu","i","p","s","g","d","e","i","l","j","o","o","t","i","x","r","cl","i","in","e","cl","v","o","x","n","a","a","n","o","c","n","d","t","r","a","n","u","i","s","j","u","k","g","d","q","s"]},{"at":1798695430.37041,"type":"turn_begun","seat":0,"until":null}]',NULL,NULL);
INSERT INTO "changes" VALUES('6JQCMW',3,1798695430.3824585,'[{"at":1798695430.3824584,"type":"drew","source":"deck","card":"th"}]','218d030c7852ba86','m30');
INSERT INTO "changes" VALUES('YLF4MR',1,1798695430.456717,'[{"at":1798695430.456717,"type":"dealt","options":{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"first_hand":3,"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"reveal":true,"daily":null},"columns":[["t","er","w","n","e","e"],["d","t","o","d","e","i"],["i","f","m","b","t","n"],["e","o","e","y","d","cl"],["v","l","e","r","e","r"],["r","e","y","a","t","d"],["n","g","t","e","r","b"],["s","i","s","w","o","a"]]}]',NULL,NULL);
INSERT INTO "changes" VALUES('YLF4MR',2,1798695430.4677792,'[{"at":1798695430.4677792,"type":"hinted","word":["b","a","n","d","i","e","r"]}]','218d030c7852ba86','m31');
INSERT INTO "changes" VALUES('YLF4MR',3,1798695430.4771626,'[{"at":1798695430.4771626,"type":"finished","won":false,"given_up":true}]',NULL,NULL);
INSERT INTO "changes" VALUES('XQWKFJ',1,1798695430.4949641,'[{"at":1798695430.4949641,"type":"dealt","options":{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"first_hand":3,"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"reveal":true,"daily":null},"columns":[["m","i","s","e","r","a"],["l","d","e","in","o","t"],["r","a","j","o","e","x"],["e","g","i","t","l","a"],["l","a","d","r","r","t"],["y","n","n","n","c","a"],["a","i","er","a","f","s"],["th","r","t","b","n","f"]]}]',NULL,NULL);
INSERT INTO "changes" VALUES('XQWKFJ',2,1798695430.5047858,'[{"at":1798695430.5047858,"type":"hinted","word":["t","a","x"]}]','218d030c7852ba86','m32');
INSERT INTO "changes" VALUES('WTXYMM',1,1798695430.5177355,'[{"at":1798695430.5177355,"type":"dealt","options":{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"first_hand":3,"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"reveal":true,"daily":"2026-01-01"},"columns":[["y","e"],["a","r"],["n","t"],["b","er"],["y","i"],["p","e"],["j","e"],["a","y"]]}]',NULL,NULL);
INSERT INTO "changes" VALUES('WTXYMM',2,1798695430.5278983,'[{"at":1798695430.5278983,"type":"hinted","word":["e","er","i","e","r"]}]','218d030c7852ba86','m33');
INSERT INTO "changes" VALUES('WTXYMM',3,1798695430.5345662,'[{"at":1798695430.5345662,"type":"finished","won":false,"given_up":true}]',NULL,NULL);
INSERT INTO "changes" VALUES('LYQYK3',1,1798695430.548115,'[{"at":1798695430.548115,"type":"dealt","options":{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"first_hand":3,"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"reveal":true,"daily":"2026-01-01"},"columns":[["y","e"],["a","r"],["n","t"],["b","er"],["y","i"],["p","e"],["j","e"],["a","y"]]}]',NULL,NULL);
INSERT INTO "changes" VALUES('LYQYK3',2,1798695430.5578735,'[{"at":1798695430.5578735,"type":"hinted","word":["e","er","i","e","r"]}]','218d030c7852ba86','m34');
INSERT INTO "changes" VALUES('T7CF6K',1,1798695430.854022,'[{"at":1798695430.854022,"type":"started","options":{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false},"seats":2,"seed":"b6542b1a3f98dba35a51177d27d57929"},{"at":1798695430.854022,"type":"deal_begun","dealer":0,"deck":["1red","2ped","1res","2gfs","2phs","3pfd","3res","3ghd","3gfo","3reo","1rfo","1rhd","3ges","2peo","2rfd","2ges","1phd","1ghd","1gfo","3gfs","3pfs","1pfd","2rfo","1ghs","2gfd","2ged","3pes","3pho","2rho","3ged","3rhs","2reo","2ghs","2pfd","2rfs","3ghs","3geo","1reo","3rfd","2rhd","2gfo","1gfs","1pfo","1pho","1geo","3gho","1gho","2res","1rhs","1gfd","1pfs","1rho","3rhd","3red","3peo","2rhs","3phs","2pho","2pfs","3pfo","2phd","1pes","2pfo","3rfs","3phd","2ghd","1ped","1ged","2gho","3rfo","1phs","1rfs","3gfd","1rfd","2pes","1ges","3ped","2red","2geo","1peo","3rho"]},{"at":1798695430.854022,"type":"board_laid","board":["1red","2ped","1res","2gfs","2phs","3pfd","3res","3ghd","3gfo","3reo","1rfo","1rhd"],"cause":"deal"},{"at":1798695430.854022,"type":"paused","by_host":false}]',NULL,NULL);
INSERT INTO "changes" VALUES('T7CF6K',2,1798695430.8893538,'[{"at":1798695430.8893538,"type":"resumed"}]',NULL,NULL);
INSERT INTO "changes" VALUES('T7CF6K',3,1798695430.8962908,'[{"at":1798695430.8962908,"type":"taken","seat":0,"cards":["1red","2phs","3gfo"]},{"at":1798695430.8962908,"type":"board_laid","board":["3ges","2ped","1res","2gfs","2peo","3pfd","3res","3ghd","2rfd","3reo","1rfo","1rhd"],"cause":"refill"}]','8b88ce9003aa79b6','m35');
INSERT INTO "changes" VALUES('THKT46',1,1798695431.3524084,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('THKT46',2,1798695431.3569655,'[{"at":1798695431.3569655,"type":"started","options":{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false},"seats":1,"seed":"practice"},{"at":1798695431.3569655,"type":"deal_begun","dealer":0,"deck":["2geo","2pfo","3ghs","2ges","2ghs","1peo","1gho","2phs","3phd","1reo","1gfo","1pfo","1ged","3pfs","1pes","3gfd","2ged","2pho","2rfo","1pfd","2ghd","3rho","2reo","1rfd","2pfs","3res","3rfo","3reo","1ghd","3ghd","3rhd","2rhd","2rfd","1rhs","2pfd","2gho","3pfo","3red","1gfd","2ped","3gfs","3rfs","1ghs","2red","2peo","2pes","3peo","1phs","1rho","2rfs","3pfd","3rhs","2gfs","1rfo","1pho","2gfd","1gfs","1rhd","3pes","2gfo","2res","2rho","2rhs","1phd","1ges","1red","3ges","3geo","3phs","3gho","3gfo","1pfs","3pho","1rfs","2phd","1ped","3ped","1res","3rfd","1geo","3ged"]},{"at":1798695431.3569655,"type":"board_laid","board":["2geo","2pfo","3ghs","2ges","2ghs","1peo","1gho","2phs","3phd","1reo","1gfo","1pfo"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('THKT46',3,1798695431.3650188,'[{"at":1798695431.3650188,"type":"hinted","seat":0,"cards":["1gho"]}]','b9cda0a265e42695','m36');
INSERT INTO "changes" VALUES('THKT46',4,1798695431.3710706,'[{"at":1798695431.3710706,"type":"taken","seat":0,"cards":["1gho","1reo","1pfo"]},{"at":1798695431.3710706,"type":"board_laid","board":["2geo","2pfo","3ghs","2ges","2ghs","1peo","1ged","2phs","3phd","3pfs","1gfo","1pes"],"cause":"refill"}]','b9cda0a265e42695','m37');
INSERT INTO "changes" VALUES('THKT46',5,1798695431.3761876,'[{"at":1798695431.3761876,"type":"hinted","seat":0,"cards":["2phs"]}]','b9cda0a265e42695','m38');
INSERT INTO "changes" VALUES('THKT46',6,1798695431.3818934,'[{"at":1798695431.3818934,"type":"taken","seat":0,"cards":["2pfo","3phd","1pes"]},{"at":1798695431.3818934,"type":"board_laid","board":["2geo","3gfd","3ghs","2ges","2ghs","1peo","1ged","2phs","2ged","3pfs","1gfo","2pho"],"cause":"refill"}]','b9cda0a265e42695','m39');
INSERT INTO "changes" VALUES('THKT46',7,1798695431.3891244,'[{"at":1798695431.3891244,"type":"taken","seat":0,"cards":["2geo","2ges","2ged"]},{"at":1798695431.3891244,"type":"board_laid","board":["2rfo","3gfd","3ghs","1pfd","2ghs","1peo","1ged","2phs","2ghd","3pfs","1gfo","2pho"],"cause":"refill"}]','b9cda0a265e42695','m40');
INSERT INTO "changes" VALUES('THKT46',8,1798695431.394999,'[{"at":1798695431.394999,"type":"taken","seat":0,"cards":["3gfd","1ged","2ghd"]},{"at":1798695431.394999,"type":"board_laid","board":["2rfo","3rho","3ghs","1pfd","2ghs","1peo","2reo","2phs","1rfd","3pfs","1gfo","2pho"],"cause":"refill"}]','b9cda0a265e42695','m41');
INSERT INTO "changes" VALUES('THKT46',9,1798695431.4004848,'[{"at":1798695431.4004848,"type":"taken","seat":0,"cards":["3ghs","1pfd","2reo"]},{"at":1798695431.4004848,"type":"board_laid","board":["2rfo","3rho","2pfs","3res","2ghs","1peo","3rfo","2phs","1rfd","3pfs","1gfo","2pho"],"cause":"refill"},{"at":1798695431.4004848,"type":"board_laid","board":["2rfo","3rho","2pfs","3res","2ghs","1peo","3rfo","2phs","1rfd","3pfs","1gfo","2pho","3reo","1ghd","3ghd"],"cause":"no_set"}]','b9cda0a265e42695','m42');
INSERT INTO "changes" VALUES('THKT46',10,1798695431.4059978,'[{"at":1798695431.4059978,"type":"taken","seat":0,"cards":["3rho","3rfo","3reo"]},{"at":1798695431.4059978,"type":"board_laid","board":["2rfo","1ghd","2pfs","3res","2ghs","1peo","3ghd","2phs","1rfd","3pfs","1gfo","2pho"],"cause":"refill"},{"at":1798695431.4059978,"type":"board_laid","board":["2rfo","1ghd","2pfs","3res","2ghs","1peo","3ghd","2phs","1rfd","3pfs","1gfo","2pho","3rhd","2rhd","2rfd"],"cause":"no_set"}]','b9cda0a265e42695','m43');
INSERT INTO "changes" VALUES('THKT46',11,1798695431.4123991,'[{"at":1798695431.412399,"type":"taken","seat":0,"cards":["2ghs","2pho","2rhd"]},{"at":1798695431.412399,"type":"board_laid","board":["2rfo","1ghd","2pfs","3res","3rhd","1peo","3ghd","2phs","1rfd","3pfs","1gfo","2rfd"],"cause":"refill"}]','b9cda0a265e42695','m44');
INSERT INTO "changes" VALUES('THKT46',12,1798695431.4182813,'[{"at":1798695431.4182813,"type":"taken","seat":0,"cards":["3pfs","1gfo","2rfd"]},{"at":1798695431.4182813,"type":"board_laid","board":["2rfo","1ghd","2pfs","3res","3rhd","1peo","3ghd","2phs","1rfd","1rhs","2pfd","2gho"],"cause":"refill"},{"at":1798695431.4182813,"type":"board_laid","board":["2rfo","1ghd","2pfs","3res","3rhd","1peo","3ghd","2phs","1rfd","1rhs","2pfd","2gho","3pfo","3red","1gfd"],"cause":"no_set"}]','b9cda0a265e42695','m45');
INSERT INTO "changes" VALUES('THKT46',13,1798695431.4239535,'[{"at":1798695431.4239535,"type":"taken","seat":0,"cards":["2rfo","1rhs","3red"]},{"at":1798695431.4239535,"type":"board_laid","board":["3pfo","1ghd","2pfs","3res","3rhd","1peo","3ghd","2phs","1rfd","1gfd","2pfd","2gho"],"cause":"refill"}]','b9cda0a265e42695','m46');
INSERT INTO "changes" VALUES('THKT46',14,1798695431.4288807,'[{"at":1798695431.4288807,"type":"taken","seat":0,"cards":["3pfo","3res","3ghd"]},{"at":1798695431.4288807,"type":"board_laid","board":["2ped","1ghd","2pfs","3gfs","3rhd","1peo","3rfs","2phs","1rfd","1gfd","2pfd","2gho"],"cause":"refill"}]','b9cda0a265e42695','m47');
INSERT INTO "changes" VALUES('THKT46',15,1798695431.4336915,'[{"at":1798695431.4336915,"type":"taken","seat":0,"cards":["2ped","3rhd","1gfd"]},{"at":1798695431.4336915,"type":"board_laid","board":["1ghs","1ghd","2pfs","3gfs","2red","1peo","3rfs","2phs","1rfd","2peo","2pfd","2gho"],"cause":"refill"}]','b9cda0a265e42695','m48');
INSERT INTO "changes" VALUES('THKT46',16,1798695431.4391344,'[{"at":1798695431.4391344,"type":"taken","seat":0,"cards":["1ghs","1peo","1rfd"]},{"at":1798695431.4391344,"type":"board_laid","board":["2pes","1ghd","2pfs","3gfs","2red","3peo","3rfs","2phs","1phs","2peo","2pfd","2gho"],"cause":"refill"}]','b9cda0a265e42695','m49');
INSERT INTO "changes" VALUES('THKT46',17,1798695431.4446585,'[{"at":1798695431.4446585,"type":"taken","seat":0,"cards":["2pes","2pfs","2phs"]},{"at":1798695431.4446585,"type":"board_laid","board":["1rho","1ghd","2rfs","3gfs","2red","3peo","3rfs","3pfd","1phs","2peo","2pfd","2gho"],"cause":"refill"}]','b9cda0a265e42695','m50');
INSERT INTO "changes" VALUES('THKT46',18,1798695431.4503646,'[{"at":1798695431.4503646,"type":"taken","seat":0,"cards":["1rho","1ghd","1phs"]},{"at":1798695431.4503646,"type":"board_laid","board":["3rhs","2gfs","2rfs","3gfs","2red","3peo","3rfs","3pfd","1rfo","2peo","2pfd","2gho"],"cause":"refill"}]','b9cda0a265e42695','m51');
INSERT INTO "changes" VALUES('THKT46',19,1798695431.4558182,'[{"at":1798695431.4558182,"type":"taken","seat":0,"cards":["3rhs","2red","1rfo"]},{"at":1798695431.4558182,"type":"board_laid","board":["1pho","2gfs","2rfs","3gfs","2gfd","3peo","3rfs","3pfd","1gfs","2peo","2pfd","2gho"],"cause":"refill"}]','b9cda0a265e42695','m52');
INSERT INTO "changes" VALUES('THKT46',20,1798695431.4611228,'[{"at":1798695431.4611228,"type":"taken","seat":0,"cards":["2gfs","3gfs","1gfs"]},{"at":1798695431.4611228,"type":"board_laid","board":["1pho","1rhd","2rfs","3pes","2gfd","3peo","3rfs","3pfd","2gfo","2peo","2pfd","2gho"],"cause":"refill"}]','b9cda0a265e42695','m53');
INSERT INTO "changes" VALUES('THKT46',21,1798695431.4660647,'[{"at":1798695431.4660647,"type":"taken","seat":0,"cards":["1pho","3pes","2pfd"]},{"at":1798695431.4660647,"type":"board_laid","board":["2res","1rhd","2rfs","2rho","2gfd","3peo","3rfs","3pfd","2gfo","2peo","2rhs","2gho"],"cause":"refill"}]','b9cda0a265e42695','m54');
INSERT INTO "changes" VALUES('THKT46',22,1798695431.4710579,'[{"at":1798695431.471058,"type":"taken","seat":0,"cards":["2res","2rfs","2rhs"]},{"at":1798695431.471058,"type":"board_laid","board":["1phd","1rhd","1ges","2rho","2gfd","3peo","3rfs","3pfd","2gfo","2peo","1red","2gho"],"cause":"refill"}]','b9cda0a265e42695','m55');
INSERT INTO "changes" VALUES('THKT46',23,1798695431.4766114,'[{"at":1798695431.4766114,"type":"taken","seat":0,"cards":["1ges","2rho","3pfd"]},{"at":1798695431.4766114,"type":"board_laid","board":["1phd","1rhd","3ges","3geo","2gfd","3peo","3rfs","3phs","2gfo","2peo","1red","2gho"],"cause":"refill"}]','b9cda0a265e42695','m56');
INSERT INTO "changes" VALUES('THKT46',24,1798695431.4818637,'[{"at":1798695431.4818637,"type":"taken","seat":0,"cards":["1rhd","3phs","2gho"]},{"at":1798695431.4818637,"type":"board_laid","board":["1phd","3gho","3ges","3geo","2gfd","3peo","3rfs","3gfo","2gfo","2peo","1red","1pfs"],"cause":"refill"}]','b9cda0a265e42695','m57');
INSERT INTO "changes" VALUES('THKT46',25,1798695431.4873869,'[{"at":1798695431.487387,"type":"taken","seat":0,"cards":["3gho","3geo","3gfo"]},{"at":1798695431.487387,"type":"board_laid","board":["1phd","3pho","3ges","1rfs","2gfd","3peo","3rfs","2phd","2gfo","2peo","1red","1pfs"],"cause":"refill"}]','b9cda0a265e42695','m58');
INSERT INTO "changes" VALUES('THKT46',26,1798695431.4930069,'[{"at":1798695431.493007,"type":"taken","seat":0,"cards":["3ges","2peo","1red"]},{"at":1798695431.493007,"type":"board_laid","board":["1phd","3pho","1ped","1rfs","2gfd","3peo","3rfs","2phd","2gfo","3ped","1res","1pfs"],"cause":"refill"}]','b9cda0a265e42695','m59');
INSERT INTO "changes" VALUES('THKT46',27,1798695431.4981678,'[{"at":1798695431.4981678,"type":"taken","seat":0,"cards":["3pho","2gfd","1res"]},{"at":1798695431.4981678,"type":"board_laid","board":["1phd","3rfd","1ped","1rfs","1geo","3peo","3rfs","2phd","2gfo","3ped","3ged","1pfs"],"cause":"refill"}]','b9cda0a265e42695','m60');
INSERT INTO "changes" VALUES('THKT46',28,1798695431.5037088,'[{"at":1798695431.5037088,"type":"taken","seat":0,"cards":["1phd","1rfs","1geo"]},{"at":1798695431.5037088,"type":"board_laid","board":[null,"3rfd","1ped",null,null,"3peo","3rfs","2phd","2gfo","3ped","3ged","1pfs"],"cause":"refill"}]','b9cda0a265e42695','m61');
INSERT INTO "changes" VALUES('THKT46',29,1798695431.5087831,'[{"at":1798695431.508783,"type":"taken","seat":0,"cards":["3rfd","2gfo","1pfs"]},{"at":1798695431.508783,"type":"board_laid","board":[null,null,"1ped",null,null,"3peo","3rfs","2phd",null,"3ped","3ged",null],"cause":"refill"},{"at":1798695431.508783,"type":"deal_ended","sets_left":0},{"at":1798695431.508783,"type":"finished","winners":[0],"early":false,"clean_time":false}]','b9cda0a265e42695','m62');
INSERT INTO "changes" VALUES('JQY9JC',1,1798695431.5274918,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('JQY9JC',2,1798695431.5320342,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('JQY9JC',3,1798695431.5371091,'[{"at":1798695431.5371091,"type":"started","options":{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"first_hand":3,"rounds":3,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":false,"winnable":true,"reveal":true,"daily":null},"seats":2,"seed":"a"},{"at":1798695431.5371091,"type":"round_dealt","dealer":1,"hands":[["l","i","o"],["cl","a","a"]],"turned_up":"d","deck":["a","j","a","e","a","f","o","u","w","c","v","t","h","y","r","c","qu","n","u","z","e","t","x","f","q","e","s","a","i","s","a","a","g","th","th","r","in","er","e","o","n","l","n","in","i","r","i","y","k","v","p","s","m","p","m","h","r","o","o","e","o","g","l","u","l","e","d","g","y","q","z","x","i","r","i","t","i","o","t","cl","d","s","er","e","b","b","e","n","a","e","w","d","o","y","t","j","e","n","qu","u","e","u","a","e","t","g","u","r","n","i","k"]},{"at":1798695431.5371091,"type":"turn_begun","seat":0,"until":null}]',NULL,NULL);
INSERT INTO "changes" VALUES('JQY9JC',4,1798695431.5463083,'[{"at":1798695431.5463083,"type":"drew","source":"deck","card":"a"}]','80112e1f177ff0d4','m63');
INSERT INTO "changes" VALUES('JQY9JC',5,1798695431.5536821,'[{"at":1798695431.553682,"type":"discarded","card":"a","words":[["o","i","l"]],"timed_out":false},{"at":1798695431.553682,"type":"turn_begun","seat":1,"until":null}]','80112e1f177ff0d4','m64');
INSERT INTO "changes" VALUES('JQY9JC',6,1798695431.5594537,'[{"at":1798695431.5594537,"type":"drew","source":"deck","card":"j"}]','e82a4a2a28400549','m65');
INSERT INTO "changes" VALUES('JQY9JC',7,1798695431.5651145,'[{"at":1798695431.5651145,"type":"discarded","card":"j","words":[],"timed_out":false},{"at":1798695431.5651145,"type":"round_scored","score":{"lines":[{"words":[["o","i","l"]],"struck":[],"unused":[],"cards":7,"bonus":20,"lost":0,"score":27,"withstood":[],"challenged_in_vain":[],"timed_out":false},{"words":[],"struck":[],"unused":["cl","a","a"],"cards":-14,"bonus":0,"lost":0,"score":-14,"withstood":[],"challenged_in_vain":[],"timed_out":false}],"most_words":{"winner":0,"best":1,"leaders":[0]},"longest_word":{"winner":0,"best":3,"leaders":[0]},"challenges":[]}}]','e82a4a2a28400549','m66');
INSERT INTO "changes" VALUES('JQY9JC',8,1798695431.5711744,'[{"at":1798695431.5711744,"type":"readied","seat":0}]','80112e1f177ff0d4','m67');
INSERT INTO "changes" VALUES('JQY9JC',9,1798695431.5766809,'[{"at":1798695431.576681,"type":"readied","seat":1},{"at":1798695431.576681,"type":"round_dealt","dealer":0,"hands":[["a","u","e","d"],["l","i","cl","v"]],"turned_up":"s","deck":["o","t","e","e","l","th","t","a","l","a","l","n","t","i","d","g","z","e","s","a","g","d","y","v","n","r","b","a","o","s","t","r","w","s","t","r","er","o","e","e","z","qu","a","y","m","g","er","e","r","x","j","i","k","o","u","in","p","u","o","u","c","a","e","e","q","e","o","i","i","g","c","in","n","n","x","j","r","o","f","m","f","i","r","a","b","t","e","u","p","y","u","w","n","h","n","k","e","h","y","th","i","q","cl","i","a","o","qu","a","d"]},{"at":1798695431.576681,"type":"turn_begun","seat":1,"until":null}]','e82a4a2a28400549','m68');
INSERT INTO "changes" VALUES('JQY9JC',10,1798695431.5822401,'[{"at":1798695431.58224,"type":"drew","source":"deck","card":"o"}]','e82a4a2a28400549','m69');
INSERT INTO "changes" VALUES('JQY9JC',11,1798695431.5882833,'[{"at":1798695431.5882833,"type":"discarded","card":"v","words":null,"timed_out":false},{"at":1798695431.5882833,"type":"turn_begun","seat":0,"until":null}]','e82a4a2a28400549','m70');
INSERT INTO "changes" VALUES('JQY9JC',12,1798695431.5938759,'[{"at":1798695431.593876,"type":"drew","source":"deck","card":"t"}]','80112e1f177ff0d4','m71');
INSERT INTO "changes" VALUES('JQY9JC',13,1798695431.6016846,'[{"at":1798695431.6016846,"type":"discarded","card":"u","words":[["d","a","t","e"]],"timed_out":false},{"at":1798695431.6016846,"type":"turn_begun","seat":1,"until":null}]','80112e1f177ff0d4','m72');
INSERT INTO "changes" VALUES('JQY9JC',14,1798695431.6076655,'[{"at":1798695431.6076655,"type":"drew","source":"deck","card":"e"}]','e82a4a2a28400549','m73');
INSERT INTO "changes" VALUES('JQY9JC',15,1798695431.6137438,'[{"at":1798695431.6137438,"type":"discarded","card":"cl","words":[["l","i","e"]],"timed_out":false},{"at":1798695431.6137438,"type":"round_scored","score":{"lines":[{"words":[["d","a","t","e"]],"struck":[],"unused":[],"cards":12,"bonus":10,"lost":0,"score":22,"withstood":[],"challenged_in_vain":[],"timed_out":false},{"words":[["l","i","e"]],"struck":[],"unused":["o"],"cards":5,"bonus":0,"lost":0,"score":5,"withstood":[],"challenged_in_vain":[],"timed_out":false}],"most_words":{"winner":null,"best":1,"leaders":[0,1]},"longest_word":{"winner":0,"best":4,"leaders":[0]},"challenges":[]}}]','e82a4a2a28400549','m74');
INSERT INTO "changes" VALUES('JQY9JC',16,1798695431.6196907,'[{"at":1798695431.6196907,"type":"readied","seat":0}]','80112e1f177ff0d4','m75');
INSERT INTO "changes" VALUES('JQY9JC',17,1798695431.6250894,'[{"at":1798695431.6250894,"type":"readied","seat":1},{"at":1798695431.6250894,"type":"round_dealt","dealer":1,"hands":[["e","o","e","t","n"],["o","i","cl","g","i"]],"turned_up":"e","deck":["u","f","b","l","a","p","z","b","f","i","cl","u","s","e","e","l","o","u","g","th","x","n","r","d","y","d","n","qu","n","er","th","z","y","u","s","w","a","a","y","h","t","v","k","n","e","r","i","t","a","c","t","j","a","e","m","q","k","v","o","o","qu","r","g","i","e","i","h","l","in","j","a","e","y","a","c","er","a","m","r","r","s","a","o","x","d","i","s","r","u","q","e","u","w","g","t","p","e","l","o","in","n","t","o","a","i","e","d"]},{"at":1798695431.6250894,"type":"turn_begun","seat":0,"until":null}]','e82a4a2a28400549','m76');
INSERT INTO "changes" VALUES('JQY9JC',18,1798695431.6310084,'[{"at":1798695431.6310084,"type":"drew","source":"deck","card":"u"}]','80112e1f177ff0d4','m77');
INSERT INTO "changes" VALUES('JQY9JC',19,1798695431.6372953,'[{"at":1798695431.6372952,"type":"discarded","card":"o","words":null,"timed_out":false},{"at":1798695431.6372952,"type":"turn_begun","seat":1,"until":null}]','80112e1f177ff0d4','m78');
INSERT INTO "changes" VALUES('JQY9JC',20,1798695431.6430216,'[{"at":1798695431.6430216,"type":"drew","source":"deck","card":"f"}]','e82a4a2a28400549','m79');
INSERT INTO "changes" VALUES('JQY9JC',21,1798695431.6490448,'[{"at":1798695431.6490448,"type":"discarded","card":"cl","words":null,"timed_out":false},{"at":1798695431.6490448,"type":"turn_begun","seat":0,"until":null}]','e82a4a2a28400549','m80');
INSERT INTO "changes" VALUES('JQY9JC',22,1798695431.6543689,'[{"at":1798695431.6543689,"type":"drew","source":"deck","card":"b"}]','80112e1f177ff0d4','m81');
INSERT INTO "changes" VALUES('JQY9JC',23,1798695431.6603701,'[{"at":1798695431.66037,"type":"discarded","card":"e","words":[["n","u","t"],["b","e"]],"timed_out":false},{"at":1798695431.66037,"type":"turn_begun","seat":1,"until":null}]','80112e1f177ff0d4','m82');
INSERT INTO "changes" VALUES('JQY9JC',24,1798695431.6660707,'[{"at":1798695431.6660707,"type":"drew","source":"deck","card":"l"}]','e82a4a2a28400549','m83');
INSERT INTO "changes" VALUES('JQY9JC',25,1798695431.6718338,'[{"at":1798695431.6718338,"type":"discarded","card":"i","words":[["l","o","g"],["i","f"]],"timed_out":false},{"at":1798695431.6718338,"type":"round_scored","score":{"lines":[{"words":[["n","u","t"],["b","e"]],"struck":[],"unused":[],"cards":22,"bonus":0,"lost":0,"score":22,"withstood":[],"challenged_in_vain":[],"timed_out":false},{"words":[["l","o","g"],["i","f"]],"struck":[],"unused":[],"cards":19,"bonus":0,"lost":0,"score":19,"withstood":[],"challenged_in_vain":[],"timed_out":false}],"most_words":{"winner":null,"best":2,"leaders":[0,1]},"longest_word":{"winner":null,"best":3,"leaders":[0,1]},"challenges":[]}},{"at":1798695431.6718338,"type":"finished","winners":[0],"early":false}]','e82a4a2a28400549','m84');
INSERT INTO "changes" VALUES('JQY9JC',26,1798695432.1354389,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('X7HL6T',1,1798695432.1577499,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('X7HL6T',2,1798695432.1626349,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('X7HL6T',3,1798695432.1675901,'[{"at":1798695432.1675901,"type":"started","options":{"mode":"easy","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false},"seats":2,"seed":"69e046ed87ad22d0fe3ab7a37d424638"},{"at":1798695432.1675901,"type":"deal_begun","dealer":0,"deck":["3rfs","2gfs","1rfo","3gfd","1gfd","3rfd","3pfd","1gfs","3pfo","3gfs","1rfs","2gfd","2gfo","1pfd","2rfs","2pfd","1pfs","2pfo","3pfs","1pfo","2rfd","3gfo","3rfo","2rfo","1gfo","1rfd","2pfs"]},{"at":1798695432.1675901,"type":"board_laid","board":["3rfs","2gfs","1rfo","3gfd","1gfd","3rfd","3pfd","1gfs","3pfo","3gfs","1rfs","2gfd"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('X7HL6T',4,1798695432.1779177,'[{"at":1798695432.1779177,"type":"taken","seat":0,"cards":["3rfs","3gfd","3pfo"]},{"at":1798695432.1779177,"type":"board_laid","board":["2gfo","2gfs","1rfo","1pfd","1gfd","3rfd","3pfd","1gfs","2rfs","3gfs","1rfs","2gfd"],"cause":"refill"}]','d4d57be03ae0c033','m85');
INSERT INTO "changes" VALUES('X7HL6T',5,1798695432.1828222,'[{"at":1798695432.1828222,"type":"taken","seat":0,"cards":["2gfo","2gfs","2gfd"]},{"at":1798695432.1828222,"type":"board_laid","board":["2pfd","1pfs","1rfo","1pfd","1gfd","3rfd","3pfd","1gfs","2rfs","3gfs","1rfs","2pfo"],"cause":"refill"}]','d4d57be03ae0c033','m86');
INSERT INTO "changes" VALUES('X7HL6T',6,1798695432.1872029,'[{"at":1798695432.187203,"type":"taken","seat":0,"cards":["2pfd","1rfo","3gfs"]},{"at":1798695432.187203,"type":"board_laid","board":["3pfs","1pfs","1pfo","1pfd","1gfd","3rfd","3pfd","1gfs","2rfs","2rfd","1rfs","2pfo"],"cause":"refill"}]','d4d57be03ae0c033','m87');
INSERT INTO "changes" VALUES('X7HL6T',7,1798695432.1917381,'[{"at":1798695432.1917381,"type":"taken","seat":0,"cards":["3pfs","1pfd","2pfo"]},{"at":1798695432.1917381,"type":"board_laid","board":["3gfo","1pfs","1pfo","3rfo","1gfd","3rfd","3pfd","1gfs","2rfs","2rfd","1rfs","2rfo"],"cause":"refill"}]','d4d57be03ae0c033','m88');
INSERT INTO "changes" VALUES('X7HL6T',8,1798695432.1962776,'[{"at":1798695432.1962776,"type":"taken","seat":0,"cards":["3gfo","1pfs","2rfd"]},{"at":1798695432.1962776,"type":"board_laid","board":["1gfo","1rfd","1pfo","3rfo","1gfd","3rfd","3pfd","1gfs","2rfs","2pfs","1rfs","2rfo"],"cause":"refill"}]','d4d57be03ae0c033','m89');
INSERT INTO "changes" VALUES('X7HL6T',9,1798695432.201201,'[{"at":1798695432.201201,"type":"taken","seat":0,"cards":["1gfo","1gfd","1gfs"]},{"at":1798695432.201201,"type":"board_laid","board":[null,"1rfd","1pfo","3rfo",null,"3rfd","3pfd",null,"2rfs","2pfs","1rfs","2rfo"],"cause":"refill"}]','d4d57be03ae0c033','m90');
INSERT INTO "changes" VALUES('X7HL6T',10,1798695432.2059598,'[{"at":1798695432.2059598,"type":"taken","seat":0,"cards":["1rfd","3rfo","2rfs"]},{"at":1798695432.2059598,"type":"board_laid","board":[null,null,"1pfo",null,null,"3rfd","3pfd",null,null,"2pfs","1rfs","2rfo"],"cause":"refill"}]','d4d57be03ae0c033','m91');
INSERT INTO "changes" VALUES('X7HL6T',11,1798695432.2106793,'[{"at":1798695432.2106793,"type":"taken","seat":0,"cards":["1pfo","3pfd","2pfs"]},{"at":1798695432.2106793,"type":"board_laid","board":[null,null,null,null,null,"3rfd",null,null,null,null,"1rfs","2rfo"],"cause":"refill"}]','d4d57be03ae0c033','m92');
INSERT INTO "changes" VALUES('X7HL6T',12,1798695432.2151091,'[{"at":1798695432.215109,"type":"taken","seat":0,"cards":["3rfd","1rfs","2rfo"]},{"at":1798695432.215109,"type":"board_laid","board":[null,null,null,null,null,null,null,null,null,null,null,null],"cause":"refill"},{"at":1798695432.215109,"type":"deal_ended","sets_left":0},{"at":1798695432.215109,"type":"finished","winners":[0],"early":false,"clean_time":false}]','d4d57be03ae0c033','m93');
INSERT INTO "changes" VALUES('XX66WS',1,2.0,'[{"at":1.0,"type":"posed","options":{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":true,"six_sets":false},"boards":[["3gfd","3pfo","2gfs","1rfo","1gfs","2rfo","3gfs","1pfd","3rfd"]],"given":0},{"at":2.0,"type":"finished","winners":[],"early":true,"clean_time":false}]',NULL,NULL);
CREATE TABLE club_entries (
	club TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	game INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	player_id TEXT, 
	table_code TEXT, 
	seed INTEGER, 
	state TEXT NOT NULL, 
	place INTEGER, 
	score INTEGER, 
	seconds DOUBLE, 
	entered BOOLEAN NOT NULL, met_before BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (club, round, game, position), 
	FOREIGN KEY(club) REFERENCES clubs (code) ON DELETE CASCADE
);
INSERT INTO "club_entries" VALUES('ZQ369R',1,1,0,'8b88ce9003aa79b6','T7CF6K',NULL,'playing',NULL,NULL,NULL,0,0);
INSERT INTO "club_entries" VALUES('ZQ369R',1,1,1,'de05b9abb9f77adb','T7CF6K',NULL,'playing',NULL,NULL,NULL,0,0);
INSERT INTO "club_entries" VALUES('ZTTFWF',1,3,0,'c325f64524d3cf63',NULL,NULL,'bye',NULL,NULL,NULL,0,0);
INSERT INTO "club_entries" VALUES('ZTTFWF',1,1,0,'3e062e2e015195f7',NULL,NULL,'played',1,71,NULL,1,0);
INSERT INTO "club_entries" VALUES('ZTTFWF',1,1,1,'98c5f47c10bfa4c3',NULL,NULL,'played',2,69,NULL,1,0);
INSERT INTO "club_entries" VALUES('ZTTFWF',1,2,0,'4a8ed7556275bf24',NULL,NULL,'played',1,68,NULL,1,0);
INSERT INTO "club_entries" VALUES('ZTTFWF',1,2,1,'dab67cbe435e8cf5',NULL,NULL,'played',2,67,NULL,1,0);
INSERT INTO "club_entries" VALUES('ZTTFWF',2,3,0,'dab67cbe435e8cf5',NULL,NULL,'bye',NULL,NULL,NULL,0,0);
INSERT INTO "club_entries" VALUES('ZTTFWF',2,1,0,'c325f64524d3cf63',NULL,NULL,'played',1,70,NULL,1,0);
INSERT INTO "club_entries" VALUES('ZTTFWF',2,1,1,'98c5f47c10bfa4c3',NULL,NULL,'played',2,69,NULL,1,0);
INSERT INTO "club_entries" VALUES('ZTTFWF',2,2,0,'3e062e2e015195f7',NULL,NULL,'played',1,71,NULL,1,0);
INSERT INTO "club_entries" VALUES('ZTTFWF',2,2,1,'4a8ed7556275bf24',NULL,NULL,'played',2,68,NULL,1,0);
INSERT INTO "club_entries" VALUES('ZTTFWF',3,1,0,'c325f64524d3cf63',NULL,1,'played',2,70,NULL,1,0);
INSERT INTO "club_entries" VALUES('ZTTFWF',3,1,1,'3e062e2e015195f7',NULL,2,'played',1,71,NULL,1,0);
CREATE TABLE club_events (
	club TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	season INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	named_by TEXT, 
	ended BOOLEAN NOT NULL, earlier_names JSON DEFAULT '{}' NOT NULL, 
	PRIMARY KEY (club, number), 
	FOREIGN KEY(club) REFERENCES clubs (code) ON DELETE CASCADE
);
INSERT INTO "club_events" VALUES('ZQ369R',1,1,'',NULL,0,'{}');
INSERT INTO "club_events" VALUES('ZTTFWF',1,1,'',NULL,0,'{}');
CREATE TABLE "club_members" (
	club TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	status TEXT NOT NULL, 
	leader BOOLEAN NOT NULL, 
	name TEXT NOT NULL, 
	named_by TEXT, 
	may_get_card BOOLEAN NOT NULL, 
	seen_at DOUBLE NOT NULL, earlier_names JSON DEFAULT '{}' NOT NULL, screen_of TEXT, 
	PRIMARY KEY (club, player_id), 
	FOREIGN KEY(club) REFERENCES clubs (code) ON DELETE CASCADE
);
INSERT INTO "club_members" VALUES('ZQ369R','34262e0f4306d6c0','benched',1,'',NULL,0,0.0,'{}',NULL);
INSERT INTO "club_members" VALUES('ZQ369R','8b88ce9003aa79b6','playing',0,'',NULL,0,0.0,'{}',NULL);
INSERT INTO "club_members" VALUES('ZQ369R','de05b9abb9f77adb','playing',0,'',NULL,0,0.0,'{}',NULL);
INSERT INTO "club_members" VALUES('ZTTFWF','9cdc086445201cc6','benched',1,'',NULL,0,0.0,'{}',NULL);
INSERT INTO "club_members" VALUES('ZTTFWF','dab67cbe435e8cf5','playing',0,'',NULL,0,0.0,'{}',NULL);
INSERT INTO "club_members" VALUES('ZTTFWF','4a8ed7556275bf24','playing',0,'',NULL,0,0.0,'{}',NULL);
INSERT INTO "club_members" VALUES('ZTTFWF','98c5f47c10bfa4c3','playing',0,'',NULL,0,0.0,'{}',NULL);
INSERT INTO "club_members" VALUES('ZTTFWF','c325f64524d3cf63','playing',0,'',NULL,0,0.0,'{}',NULL);
INSERT INTO "club_members" VALUES('ZTTFWF','3e062e2e015195f7','playing',0,'',NULL,0,0.0,'{}',NULL);
INSERT INTO "club_members" VALUES('ZTTFWF','dc39549496c93779','benched',0,'Hal','9cdc086445201cc6',1,0.0,'{}',NULL);
CREATE TABLE club_rounds (
	club TEXT NOT NULL, 
	id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	season INTEGER NOT NULL, 
	event INTEGER, 
	number INTEGER, 
	game TEXT NOT NULL, 
	options JSON NOT NULL, 
	table_size INTEGER NOT NULL, 
	seating TEXT NOT NULL, 
	bracket_size INTEGER NOT NULL, 
	started_at DOUBLE NOT NULL, 
	"key" TEXT, withdrawn JSON, 
	PRIMARY KEY (club, id), 
	FOREIGN KEY(club) REFERENCES clubs (code) ON DELETE CASCADE
);
INSERT INTO "club_rounds" VALUES('ZQ369R',1,'online',1,1,1,'set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false}',2,'random',0,1798695430.8314834,NULL,'[]');
INSERT INTO "club_rounds" VALUES('ZTTFWF',1,'real_cards',1,1,1,'set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false}',2,'swiss',0,1798695431.1041133,NULL,'[]');
INSERT INTO "club_rounds" VALUES('ZTTFWF',2,'real_cards',1,1,2,'set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false}',2,'swiss',0,1798695431.2096889,NULL,'[]');
INSERT INTO "club_rounds" VALUES('ZTTFWF',3,'real_cards',1,1,3,'set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false}',2,'knockout',1,1798695431.29299,NULL,'[]');
CREATE TABLE club_words (
	club TEXT NOT NULL, 
	game TEXT NOT NULL, 
	word TEXT NOT NULL, 
	status TEXT NOT NULL, 
	typed_by TEXT, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (club, game, word), 
	FOREIGN KEY(club) REFERENCES clubs (code) ON DELETE CASCADE
);
INSERT INTO "club_words" VALUES('ZTTFWF','quiddler','tercetish','allowed','9cdc086445201cc6',1798695431.0649731);
INSERT INTO "club_words" VALUES('ZTTFWF','quiddler','qi','banned','9cdc086445201cc6',1798695431.0783348);
CREATE TABLE clubs (
	code TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	game TEXT NOT NULL, 
	options JSON NOT NULL, 
	table_size INTEGER NOT NULL, 
	seating TEXT NOT NULL, 
	qualifiers INTEGER, 
	name TEXT NOT NULL, 
	named_by TEXT, 
	by_approval BOOLEAN NOT NULL, 
	tables_count BOOLEAN NOT NULL, 
	house_rules JSON NOT NULL, 
	paused BOOLEAN NOT NULL, 
	season INTEGER NOT NULL, 
	last_round INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	used_at DOUBLE NOT NULL, earlier_names JSON DEFAULT '{}' NOT NULL, real_cards BOOLEAN DEFAULT 0 NOT NULL, language TEXT, 
	PRIMARY KEY (code)
);
INSERT INTO "clubs" VALUES('ZQ369R',1798695430.6972303,'set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false}',2,'random',NULL,'','34262e0f4306d6c0',0,1,'{}',0,1,1,4,1798695430.8376646,'{}',0,NULL);
INSERT INTO "clubs" VALUES('ZTTFWF',1798695430.9075768,'set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false}',2,'knockout',2,'Thursdays','9cdc086445201cc6',1,1,'{}',0,1,3,28,1798695431.3222582,'{}',1,NULL);
CREATE TABLE draft_moves (
	code TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	move_id TEXT NOT NULL, 
	PRIMARY KEY (code, seq), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
CREATE TABLE drafts (
	code TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	event JSON NOT NULL, 
	PRIMARY KEY (code, seat), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
CREATE TABLE footholds (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	level DOUBLE NOT NULL, 
	step DOUBLE NOT NULL, 
	PRIMARY KEY (player_id, game)
);
CREATE TABLE installation (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "installation" VALUES(1,'27fde56a');
CREATE TABLE keys (
	id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	owner_id TEXT, 
	subject TEXT, 
	made_at DOUBLE NOT NULL, 
	expires_at DOUBLE, 
	uses INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "keys" VALUES('f084938386098b58','043ece910cc7096a41682987bfe441c5be703bd1b77cabfc4ca9dec9f21d619d','card','dc39549496c93779','ZTTFWF',1798695431.0268247,NULL,0);
INSERT INTO "keys" VALUES('6129183465e0278d','afd5ca3e5be1a8deffcb7037480202ccc5a66f4f6d7bbaaf2bedc33035f88b0c','confirm','b9cda0a265e42695','slow@example.org',1798695431.8873255,1798954631.8873255,0);
INSERT INTO "keys" VALUES('341d4110d3aa9fd4','2c1e11d3140f8320c09a57456a432375422150d8ea65f18b22b9044b171fbb1f','personal','b9cda0a265e42695',NULL,1798695431.9131408,NULL,0);
INSERT INTO "keys" VALUES('370274f10395c32d','eea0a4c06cdea94cccea2052db8d711d0d604243926f2d4d48d653e74ad09fa7','operator_link',NULL,NULL,1798695432.1018908,1798696032.1018908,1);
INSERT INTO "keys" VALUES('a7e8c670d1f758d8','34767ccb44a5167108526d5ddeac30f2a52894bfd979c9678bf8ed15bac53a1d','operator_session',NULL,NULL,1798695432.1152706,1798699032.1152706,0);
CREATE TABLE listings (
	code TEXT NOT NULL, 
	until DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
CREATE TABLE "mailboxes" (
	player_id TEXT NOT NULL, 
	address TEXT NOT NULL, 
	confirmed BOOLEAN NOT NULL, 
	unsubscribe_key TEXT NOT NULL, unsubscribed BOOLEAN DEFAULT 0 NOT NULL, refused BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "mailboxes" VALUES('b9cda0a265e42695','slow@example.org',1,'cKz0078D-qM2bm52sX5ZB5j-hOvU31hM2vknRCMsqAM',0,0);
CREATE TABLE messages (
	code TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (code, seq), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "messages" VALUES('9663XC',4,'34262e0f4306d6c0','Good luck');
CREATE TABLE outbox (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	code TEXT, 
	facts JSON NOT NULL, 
	created_at DOUBLE NOT NULL, 
	service TEXT NOT NULL, 
	recipient TEXT NOT NULL, 
	due_at DOUBLE NOT NULL, 
	attempts INTEGER NOT NULL, 
	claim TEXT, 
	PRIMARY KEY (id)
);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, deleted BOOLEAN DEFAULT 0 NOT NULL, own_way_in BOOLEAN DEFAULT 0 NOT NULL, picked_language TEXT, browser_language TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('218d030c7852ba86','Ann',0,0,NULL,NULL);
INSERT INTO "players" VALUES('34262e0f4306d6c0','Ben',0,0,NULL,NULL);
INSERT INTO "players" VALUES('8b88ce9003aa79b6','Member 0',0,0,NULL,NULL);
INSERT INTO "players" VALUES('de05b9abb9f77adb','Member 1',0,0,NULL,NULL);
INSERT INTO "players" VALUES('9cdc086445201cc6','Leader',0,0,NULL,NULL);
INSERT INTO "players" VALUES('dab67cbe435e8cf5','Cat',0,0,NULL,NULL);
INSERT INTO "players" VALUES('4a8ed7556275bf24','Dev',0,0,NULL,NULL);
INSERT INTO "players" VALUES('98c5f47c10bfa4c3','Eve',0,0,NULL,NULL);
INSERT INTO "players" VALUES('c325f64524d3cf63','Flo',0,0,NULL,NULL);
INSERT INTO "players" VALUES('3e062e2e015195f7','Gus',0,0,NULL,NULL);
INSERT INTO "players" VALUES('dc39549496c93779','Jolly Seal 52',0,0,NULL,NULL);
INSERT INTO "players" VALUES('b9cda0a265e42695','Player 0',0,1,NULL,NULL);
INSERT INTO "players" VALUES('80112e1f177ff0d4','Renamed',0,0,NULL,NULL);
INSERT INTO "players" VALUES('e82a4a2a28400549','Player 1',0,0,NULL,NULL);
INSERT INTO "players" VALUES('d4d57be03ae0c033','Player 0',0,0,NULL,NULL);
INSERT INTO "players" VALUES('dd9b400eeb33b8b8','Player 1',0,0,NULL,NULL);
INSERT INTO "players" VALUES('48c2a6d8431967dc','Ilse',0,0,'nl',NULL);
CREATE TABLE practice (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	schedule JSON NOT NULL, 
	PRIMARY KEY (player_id, game)
);
INSERT INTO "practice" VALUES('b9cda0a265e42695','set','{"exercises":[{"id":"5dc0c26513224b9f","position":{"board":["2geo","2pfo","3ghs","2ges","2ghs","1peo","1gho","2phs","3phd","1reo","1gfo","1pfo"]},"cost":5.99,"quick_seconds":4.0,"added_at":1798695431.6802256,"due_at":1798695431.6802256,"tries":0,"quick_in_a_row":0},{"id":"2280db14bcf138c6","position":{"board":["2geo","2pfo","3ghs","2ges","2ghs","1peo","1ged","2phs","3phd","3pfs","1gfo","1pes"]},"cost":5.99,"quick_seconds":4.0,"added_at":1798695431.6802256,"due_at":1798695431.6802256,"tries":0,"quick_in_a_row":0}],"retired":0,"games_read":["THKT46"]}');
INSERT INTO "practice" VALUES('80112e1f177ff0d4','quiddler','{"exercises":[{"id":"c81e02068e024c1b","position":{"hand":["e","o","e","t","n","u"],"dictionary":"full","family":false,"words":[["t","e","e"],["n","o"]],"discard":"u"},"cost":14.0,"quick_seconds":36.0,"added_at":1798695431.7141838,"due_at":1798695431.7141838,"tries":0,"quick_in_a_row":0}],"retired":0,"games_read":["JQY9JC"]}');
CREATE TABLE public_profiles (
	player_id TEXT NOT NULL, 
	shown BOOLEAN, 
	PRIMARY KEY (player_id)
);
INSERT INTO "public_profiles" VALUES('48c2a6d8431967dc',1);
CREATE TABLE push_keys (
	id INTEGER NOT NULL, 
	private TEXT NOT NULL, 
	public TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE rated_rivals (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	rival_id TEXT NOT NULL, 
	PRIMARY KEY (player_id, game, mode, rival_id)
);
INSERT INTO "rated_rivals" VALUES('218d030c7852ba86','set','easy','34262e0f4306d6c0');
INSERT INTO "rated_rivals" VALUES('34262e0f4306d6c0','set','easy','218d030c7852ba86');
INSERT INTO "rated_rivals" VALUES('218d030c7852ba86','quiddler','classic','34262e0f4306d6c0');
INSERT INTO "rated_rivals" VALUES('34262e0f4306d6c0','quiddler','classic','218d030c7852ba86');
INSERT INTO "rated_rivals" VALUES('218d030c7852ba86','set','ultra-chain','34262e0f4306d6c0');
INSERT INTO "rated_rivals" VALUES('34262e0f4306d6c0','set','ultra-chain','218d030c7852ba86');
INSERT INTO "rated_rivals" VALUES('218d030c7852ba86','set','puzzle','34262e0f4306d6c0');
INSERT INTO "rated_rivals" VALUES('34262e0f4306d6c0','set','puzzle','218d030c7852ba86');
INSERT INTO "rated_rivals" VALUES('d4d57be03ae0c033','set','easy','dd9b400eeb33b8b8');
INSERT INTO "rated_rivals" VALUES('dd9b400eeb33b8b8','set','easy','d4d57be03ae0c033');
CREATE TABLE ratings (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	rating INTEGER NOT NULL, 
	games INTEGER NOT NULL, rated_at DOUBLE, provisional BOOLEAN DEFAULT 1 NOT NULL, merit INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (player_id, game, mode)
);
INSERT INTO "ratings" VALUES('218d030c7852ba86','set','easy',27.635389493140497,8.0659014135436795,1138,1,1798695429.2060771,1,1138);
INSERT INTO "ratings" VALUES('34262e0f4306d6c0','set','easy',22.364610506859503,8.0659014135436795,927,1,1798695429.2060771,1,927);
INSERT INTO "ratings" VALUES('218d030c7852ba86','quiddler','classic',27.635389493140497,8.0659014135436795,1138,1,1798695429.4896507,1,1138);
INSERT INTO "ratings" VALUES('34262e0f4306d6c0','quiddler','classic',22.364610506859503,8.0659014135436795,927,1,1798695429.4896507,1,927);
INSERT INTO "ratings" VALUES('218d030c7852ba86','set','ultra-chain',22.364610506859503,8.0659014135436795,927,1,1798695429.5466621,1,927);
INSERT INTO "ratings" VALUES('34262e0f4306d6c0','set','ultra-chain',27.635389493140497,8.0659014135436795,1138,1,1798695429.5466621,1,1138);
INSERT INTO "ratings" VALUES('218d030c7852ba86','set','puzzle',22.364610506859503,8.0659014135436795,927,1,1798695429.6189969,1,927);
INSERT INTO "ratings" VALUES('34262e0f4306d6c0','set','puzzle',27.635389493140497,8.0659014135436795,1138,1,1798695429.6189969,1,1138);
INSERT INTO "ratings" VALUES('d4d57be03ae0c033','set','easy',27.635389493140497,8.0659014135436795,1138,1,1798695432.2151091,1,1138);
INSERT INTO "ratings" VALUES('dd9b400eeb33b8b8','set','easy',22.364610506859503,8.0659014135436795,927,1,1798695432.2151091,1,927);
CREATE TABLE refused_challengers (
	player_id TEXT NOT NULL, 
	whom TEXT NOT NULL, 
	PRIMARY KEY (player_id, whom)
);
INSERT INTO "refused_challengers" VALUES('d4d57be03ae0c033','everyone');
CREATE TABLE rehearsals (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	day TEXT NOT NULL, 
	PRIMARY KEY (player_id, game, day)
);
CREATE TABLE report_lines (
	report TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (report, position), 
	FOREIGN KEY(report) REFERENCES reports (id) ON DELETE CASCADE
);
CREATE TABLE reports (
	id TEXT NOT NULL, 
	reporter_id TEXT, 
	at DOUBLE NOT NULL, 
	kind TEXT NOT NULL, 
	text TEXT NOT NULL, 
	author_id TEXT, 
	player_id TEXT, 
	code TEXT, 
	seq INTEGER, 
	closed_at DOUBLE, done JSON DEFAULT '[]' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "reports" VALUES('02e3aad10c860df088fdb6e7e3412ba8b8314fefc1f997443dc1cee4e07dd36f','b9cda0a265e42695',1798695431.9315507,'name','Player 0','80112e1f177ff0d4','80112e1f177ff0d4',NULL,NULL,NULL,'[{"outcome":"renamed","text":"Renamed","at":1798695432.1390772}]');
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
	counts BOOLEAN NOT NULL, why_no_record TEXT, rating_before INTEGER, rating_after INTEGER, grade JSON, held_back BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (player_id, code)
);
INSERT INTO "results" VALUES('218d030c7852ba86','9663XC','set',1798695429.2060771,'easy/2-seats','points',9.0,1,1,1,NULL,1000,1138,NULL,0);
INSERT INTO "results" VALUES('34262e0f4306d6c0','9663XC','set',1798695429.2060771,'easy/2-seats','points',0.0,1,0,1,NULL,1000,927,NULL,0);
INSERT INTO "results" VALUES('218d030c7852ba86','ST74LF','quiddler',1798695429.4896507,'2-rounds/2-seats','points',62.0,1,1,1,NULL,1000,1138,NULL,0);
INSERT INTO "results" VALUES('34262e0f4306d6c0','ST74LF','quiddler',1798695429.4896507,'2-rounds/2-seats','points',-38.0,1,0,1,NULL,1000,927,NULL,0);
INSERT INTO "results" VALUES('218d030c7852ba86','9RSQ4Y','set',1798695429.5466621,'ultra-chain/2-seats','points',1.0,0,0,0,'ended_early',1000,927,NULL,0);
INSERT INTO "results" VALUES('34262e0f4306d6c0','9RSQ4Y','set',1798695429.5466621,'ultra-chain/2-seats','points',0.0,0,1,0,'ended_early',1000,1138,NULL,0);
INSERT INTO "results" VALUES('218d030c7852ba86','TMX4XX','set',1798695429.6189969,'puzzle/2-seats','points',1.0,0,0,0,'ended_early',1000,927,NULL,0);
INSERT INTO "results" VALUES('34262e0f4306d6c0','TMX4XX','set',1798695429.6189969,'puzzle/2-seats','points',0.0,0,1,0,'ended_early',1000,1138,NULL,0);
INSERT INTO "results" VALUES('b9cda0a265e42695','THKT46','set',1798695431.5087831,'classic/1-seat','seconds',0.152,1,0,0,'chosen_deal',NULL,NULL,NULL,0);
INSERT INTO "results" VALUES('80112e1f177ff0d4','JQY9JC','quiddler',1798695431.6718338,'3-rounds/2-seats','points',71.0,1,1,0,'chosen_deal',NULL,NULL,NULL,0);
INSERT INTO "results" VALUES('e82a4a2a28400549','JQY9JC','quiddler',1798695431.6718338,'3-rounds/2-seats','points',10.0,1,0,0,'chosen_deal',NULL,NULL,NULL,0);
INSERT INTO "results" VALUES('d4d57be03ae0c033','X7HL6T','set',1798695432.2151091,'easy/2-seats','points',9.0,1,1,1,NULL,1000,1138,NULL,0);
INSERT INTO "results" VALUES('dd9b400eeb33b8b8','X7HL6T','set',1798695432.2151091,'easy/2-seats','points',0.0,1,0,1,NULL,1000,927,NULL,0);
CREATE TABLE rivalries (
	player_id TEXT NOT NULL, 
	rival_id TEXT NOT NULL, 
	ahead INTEGER NOT NULL, 
	level INTEGER NOT NULL, 
	behind INTEGER NOT NULL, 
	PRIMARY KEY (player_id, rival_id)
);
INSERT INTO "rivalries" VALUES('218d030c7852ba86','34262e0f4306d6c0',2,0,2);
INSERT INTO "rivalries" VALUES('34262e0f4306d6c0','218d030c7852ba86',2,0,2);
INSERT INTO "rivalries" VALUES('80112e1f177ff0d4','e82a4a2a28400549',1,0,0);
INSERT INTO "rivalries" VALUES('e82a4a2a28400549','80112e1f177ff0d4',0,0,1);
INSERT INTO "rivalries" VALUES('d4d57be03ae0c033','dd9b400eeb33b8b8',1,0,0);
INSERT INTO "rivalries" VALUES('dd9b400eeb33b8b8','d4d57be03ae0c033',0,0,1);
CREATE TABLE score_sheets (
	player_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	sheet TEXT NOT NULL, 
	PRIMARY KEY (player_id, id)
);
INSERT INTO "score_sheets" VALUES('48c2a6d8431967dc','first',1,'{"names":["Ilse","Zoë"]}');
CREATE TABLE seats (
	code TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	player_id TEXT, 
	bot INTEGER, 
	"left" BOOLEAN NOT NULL, hints BOOLEAN DEFAULT 0 NOT NULL, guest BOOLEAN DEFAULT 0 NOT NULL, guest_id TEXT, ladder_level DOUBLE, 
	PRIMARY KEY (code, position), 
	FOREIGN KEY(code) REFERENCES tables (code), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "seats" VALUES('9663XC',0,'Ann','218d030c7852ba86',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('9663XC',1,'Ben','34262e0f4306d6c0',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('ST74LF',0,'Ann','218d030c7852ba86',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('ST74LF',1,'Ben','34262e0f4306d6c0',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('C3S4C9',0,'Ann','218d030c7852ba86',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('C3S4C9',1,'Ben','34262e0f4306d6c0',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('9RSQ4Y',0,'Ann','218d030c7852ba86',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('9RSQ4Y',1,'Ben','34262e0f4306d6c0',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('XH7XKH',0,'Ann','218d030c7852ba86',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('XH7XKH',1,'Ben','34262e0f4306d6c0',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('TMX4XX',0,'Ann','218d030c7852ba86',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('TMX4XX',1,'Ben','34262e0f4306d6c0',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('WKLCTR',0,'Ann','218d030c7852ba86',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('WKLCTR',1,'Ben','34262e0f4306d6c0',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('9QS9WX',0,'Ann','218d030c7852ba86',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('MQ4M96',0,'Ann','218d030c7852ba86',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('7STKLF',0,'Ann','218d030c7852ba86',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('KXRYSK',0,'Ann','218d030c7852ba86',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('LWYHCH',0,'Ann','218d030c7852ba86',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('LWYHCH',1,'Ben','34262e0f4306d6c0',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('6JQCMW',0,'Ann','218d030c7852ba86',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('6JQCMW',1,'Ben','34262e0f4306d6c0',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('YLF4MR',0,'Ann','218d030c7852ba86',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('XQWKFJ',0,'Ann','218d030c7852ba86',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('WTXYMM',0,'Ann','218d030c7852ba86',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('LYQYK3',0,'Ann','218d030c7852ba86',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('T7CF6K',0,'Member 0','8b88ce9003aa79b6',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('T7CF6K',1,'Member 1','de05b9abb9f77adb',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('THKT46',0,'Player 0','b9cda0a265e42695',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('JQY9JC',0,'Renamed','80112e1f177ff0d4',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('JQY9JC',1,'Player 1','e82a4a2a28400549',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('X7HL6T',0,'Player 0','d4d57be03ae0c033',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('X7HL6T',1,'Player 1','dd9b400eeb33b8b8',NULL,0,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('XX66WS',0,'Ilse','48c2a6d8431967dc',NULL,0,0,0,NULL,NULL);
CREATE TABLE set_aside (
	kind TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	text TEXT NOT NULL
);
CREATE TABLE settings (
	name TEXT NOT NULL, 
	is_on BOOLEAN NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('invite_only',0);
CREATE TABLE subscriptions (
	device TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	service TEXT NOT NULL, 
	endpoint TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, lapsed BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (device), 
	FOREIGN KEY(device) REFERENCES tokens (digest) ON DELETE CASCADE
);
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
	rematch TEXT, awaited JSON DEFAULT '[]' NOT NULL, day TEXT, title TEXT DEFAULT '' NOT NULL, public BOOLEAN DEFAULT 0 NOT NULL, locked BOOLEAN DEFAULT 0 NOT NULL, barred JSON DEFAULT '[]' NOT NULL, wake_at DOUBLE, silenced JSON DEFAULT '[]' NOT NULL, stakes JSON, to_beat JSON, opening_key TEXT, awaited_since JSON DEFAULT '{}' NOT NULL, reminded JSON DEFAULT '[]' NOT NULL, organiser TEXT, "match" JSON, reclaims JSON DEFAULT '[]' NOT NULL, directed BOOLEAN DEFAULT 0 NOT NULL, last_game JSON, yet_to_come JSON DEFAULT '[]' NOT NULL, matched BOOLEAN DEFAULT 0 NOT NULL, titled_by TEXT, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('9663XC','set','{"mode":"easy","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false}','a37b6c84367a82bf635e2eb814da76a4',0,'218d030c7852ba86',1798695429.1043937,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,'[]','{"why_not_rated":null,"rated":{"0":"218d030c7852ba86","1":"34262e0f4306d6c0"},"last":[],"why_last":{},"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"paused_seconds":0.0,"pause_overruled":false,"stopped":false,"closed":false,"never_played":false,"offline":false}','null',NULL,'{}','[]',NULL,'null','[]',0,'null','[]',0,NULL);
INSERT INTO "tables" VALUES('ST74LF','quiddler','{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"first_hand":3,"rounds":2,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":false,"winnable":true,"reveal":true,"daily":null}','e5e6edb2c4c010ba7173bb8e174fae46',0,'218d030c7852ba86',1798695429.1284695,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,'[]','{"why_not_rated":null,"rated":{"0":"218d030c7852ba86","1":"34262e0f4306d6c0"},"last":[],"why_last":{},"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"paused_seconds":0.0,"pause_overruled":false,"stopped":false,"closed":false,"never_played":false,"offline":false}','null',NULL,'{}','[]',NULL,'null','[]',0,'null','[]',0,NULL);
INSERT INTO "tables" VALUES('C3S4C9','set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false}','5c317a21169a942acb3c94d8eaee568e',0,'218d030c7852ba86',1798695429.50208,'waiting',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,'[]','null','null',NULL,'{}','[]',NULL,'null','[]',0,'null','[]',0,NULL);
INSERT INTO "tables" VALUES('9RSQ4Y','set','{"mode":"ultra-chain","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false}','3b2d12cf3128eda2149269f9cc83db90',0,'218d030c7852ba86',1798695429.5148799,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,'[]','{"why_not_rated":null,"rated":{"0":"218d030c7852ba86","1":"34262e0f4306d6c0"},"last":[0],"why_last":{"0":"ended"},"spared":[1],"proposal":null,"proposal_refused_at":null,"paused_at":null,"paused_seconds":0.0,"pause_overruled":false,"stopped":true,"closed":false,"never_played":false,"offline":false}','null',NULL,'{}','[]',NULL,'null','[]',0,'null','[]',0,NULL);
INSERT INTO "tables" VALUES('XH7XKH','set','{"mode":"ultra-chain","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false}','daf92afe3b9d7cbece0f5dd20fea6b5b',0,'218d030c7852ba86',1798695429.55667,'playing',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,'[]','{"why_not_rated":null,"rated":{"0":"218d030c7852ba86","1":"34262e0f4306d6c0"},"last":[],"why_last":{},"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"paused_seconds":0.0,"pause_overruled":false,"stopped":false,"closed":false,"never_played":false,"offline":false}','null',NULL,'{}','[]',NULL,'null','[]',0,'null','[]',0,NULL);
INSERT INTO "tables" VALUES('TMX4XX','set','{"mode":"puzzle","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false}','2356c9a02d7011d75a985336883fb95c',0,'218d030c7852ba86',1798695429.5875344,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,'[]','{"why_not_rated":null,"rated":{"0":"218d030c7852ba86","1":"34262e0f4306d6c0"},"last":[0],"why_last":{"0":"ended"},"spared":[1],"proposal":null,"proposal_refused_at":null,"paused_at":null,"paused_seconds":0.0,"pause_overruled":false,"stopped":true,"closed":false,"never_played":false,"offline":false}','null',NULL,'{}','[]',NULL,'null','[]',0,'null','[]',0,NULL);
INSERT INTO "tables" VALUES('WKLCTR','set','{"mode":"puzzle","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false}','698d2b6abf754c60256e4c58aa996396',0,'218d030c7852ba86',1798695429.6287825,'playing',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,'[]','{"why_not_rated":null,"rated":{"0":"218d030c7852ba86","1":"34262e0f4306d6c0"},"last":[],"why_last":{},"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"paused_seconds":0.0,"pause_overruled":false,"stopped":false,"closed":false,"never_played":false,"offline":false}','null',NULL,'{}','[]',NULL,'null','[]',0,'null','[]',0,NULL);
INSERT INTO "tables" VALUES('9QS9WX','set','{"mode":"memory","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false}','f32f445c641ea4c01ad91f77a49d6f8d',0,'218d030c7852ba86',1798695429.6610344,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,'[]','{"why_not_rated":"too_few_people","rated":{},"last":[],"why_last":{},"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"paused_seconds":0.0,"pause_overruled":false,"stopped":true,"closed":false,"never_played":true,"offline":false}','null',NULL,'{}','[]',NULL,'null','[]',0,'null','[]',0,NULL);
INSERT INTO "tables" VALUES('MQ4M96','set','{"mode":"memory","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false}','8d887d9b5498e6a7ad52a1c5f9cfa2ac',0,'218d030c7852ba86',1798695429.6921964,'playing',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,'[]','{"why_not_rated":"too_few_people","rated":{},"last":[],"why_last":{},"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"paused_seconds":0.0,"pause_overruled":false,"stopped":false,"closed":false,"never_played":false,"offline":false}','null',NULL,'{}','[]',NULL,'null','[]',0,'null','[]',0,NULL);
INSERT INTO "tables" VALUES('7STKLF','set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":"2026-01-01","drill":[],"third_card":false,"four_sets":false,"six_sets":false}','6116f5d86945308f5703822c86394118',0,'218d030c7852ba86',1798695429.7162254,'finished',0,NULL,NULL,'[]','2026-01-01','',0,0,'[]',NULL,'[]','{"why_not_rated":"too_few_people","rated":{},"last":[],"why_last":{},"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"paused_seconds":0.0,"pause_overruled":false,"stopped":true,"closed":false,"never_played":false,"offline":false}','null',NULL,'{}','[]',NULL,'null','[]',0,'null','[]',0,NULL);
INSERT INTO "tables" VALUES('KXRYSK','set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":"2026-01-01","drill":[],"third_card":false,"four_sets":false,"six_sets":false}','b12a2495e6f04cd94a6b296454ecc58a',0,'218d030c7852ba86',1798695430.2983925,'playing',0,NULL,NULL,'[]','2026-01-01','',0,0,'[]',NULL,'[]','{"why_not_rated":"too_few_people","rated":{},"last":[],"why_last":{},"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"paused_seconds":0.0,"pause_overruled":false,"stopped":false,"closed":false,"never_played":false,"offline":false}','null',NULL,'{}','[]',NULL,'null','[]',0,'null','[]',0,NULL);
INSERT INTO "tables" VALUES('LWYHCH','quiddler','{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"first_hand":3,"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"days","solitaire":false,"winnable":true,"reveal":true,"daily":null}','4c9fb77f780dc9f209b5aa83aee2410e',0,'218d030c7852ba86',1798695430.3245194,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,'[]','{"why_not_rated":"never_played","rated":{},"last":[],"why_last":{},"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"paused_seconds":0.0,"pause_overruled":false,"stopped":true,"closed":false,"never_played":true,"offline":false}','null',NULL,'{"218d030c7852ba86":1798695430.3470669}','[]',NULL,'null','[]',0,'null','[]',0,NULL);
INSERT INTO "tables" VALUES('6JQCMW','quiddler','{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"first_hand":3,"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"days","solitaire":false,"winnable":true,"reveal":true,"daily":null}','a2a2a85748a24fcb5a2637f4c1849818',0,'218d030c7852ba86',1798695430.3599875,'playing',0,NULL,NULL,'[0]',NULL,'',0,0,'[]',1798954630.3824585,'[]','{"why_not_rated":null,"rated":{"0":"218d030c7852ba86","1":"34262e0f4306d6c0"},"last":[],"why_last":{},"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"paused_seconds":0.0,"pause_overruled":false,"stopped":false,"closed":false,"never_played":false,"offline":false}','null',NULL,'{"218d030c7852ba86":1798695430.3824584}','[]',NULL,'null','[]',0,'null','[]',0,NULL);
INSERT INTO "tables" VALUES('YLF4MR','quiddler','{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"first_hand":3,"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"reveal":true,"daily":null}','32c94a3347743a65a91cb53af3ff1b0c',0,'218d030c7852ba86',1798695430.3881364,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,'[]','{"why_not_rated":"too_few_people","rated":{},"last":[],"why_last":{},"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"paused_seconds":0.0,"pause_overruled":false,"stopped":true,"closed":false,"never_played":false,"offline":false}','null',NULL,'{}','[]',NULL,'null','[]',0,'null','[]',0,NULL);
INSERT INTO "tables" VALUES('XQWKFJ','quiddler','{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"first_hand":3,"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"reveal":true,"daily":null}','5ddea1a0b10c40976e60bc67a1f0f66d',0,'218d030c7852ba86',1798695430.4844716,'playing',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,'[]','{"why_not_rated":"too_few_people","rated":{},"last":[],"why_last":{},"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"paused_seconds":0.0,"pause_overruled":false,"stopped":false,"closed":false,"never_played":false,"offline":false}','null',NULL,'{}','[]',NULL,'null','[]',0,'null','[]',0,NULL);
INSERT INTO "tables" VALUES('WTXYMM','quiddler','{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"first_hand":3,"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"reveal":true,"daily":"2026-01-01"}','1b68bb811bcdbb4c19662e0ba48bb740',0,'218d030c7852ba86',1798695430.5123546,'finished',0,NULL,NULL,'[]','2026-01-01','',0,0,'[]',NULL,'[]','{"why_not_rated":"too_few_people","rated":{},"last":[],"why_last":{},"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"paused_seconds":0.0,"pause_overruled":false,"stopped":true,"closed":false,"never_played":false,"offline":false}','null',NULL,'{}','[]',NULL,'null','[]',0,'null','[]',0,NULL);
INSERT INTO "tables" VALUES('LYQYK3','quiddler','{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"first_hand":3,"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"reveal":true,"daily":"2026-01-01"}','e2f607e1fb0f546966dd99b37894e7c6',0,'218d030c7852ba86',1798695430.5428841,'playing',0,NULL,NULL,'[]','2026-01-01','',0,0,'[]',NULL,'[]','{"why_not_rated":"too_few_people","rated":{},"last":[],"why_last":{},"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"paused_seconds":0.0,"pause_overruled":false,"stopped":false,"closed":false,"never_played":false,"offline":false}','null',NULL,'{}','[]',NULL,'null','[]',0,'null','[]',0,NULL);
INSERT INTO "tables" VALUES('T7CF6K','set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false}','b6542b1a3f98dba35a51177d27d57929',0,'34262e0f4306d6c0',1798695430.8372805,'playing',0,NULL,NULL,'[]',NULL,'',0,1,'[]',NULL,'[]','{"why_not_rated":null,"rated":{"0":"8b88ce9003aa79b6","1":"de05b9abb9f77adb"},"last":[],"why_last":{},"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"paused_seconds":0.0,"pause_overruled":false,"stopped":false,"closed":false,"never_played":false,"offline":false}','null',NULL,'{}','[]','ZQ369R','null','[]',1,'null','["de05b9abb9f77adb"]',0,NULL);
INSERT INTO "tables" VALUES('THKT46','set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false}','practice',1,'b9cda0a265e42695',1798695431.3501644,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,'[]','{"why_not_rated":"too_few_people","rated":{},"last":[],"why_last":{},"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"paused_seconds":0.0,"pause_overruled":false,"stopped":false,"closed":false,"never_played":false,"offline":false}','null',NULL,'{}','[]',NULL,'null','[]',0,'null','[]',0,NULL);
INSERT INTO "tables" VALUES('JQY9JC','quiddler','{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"first_hand":3,"rounds":3,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":false,"winnable":true,"reveal":true,"daily":null}','a',1,'80112e1f177ff0d4',1798695431.5253298,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,'[]','{"why_not_rated":"chosen_deal","rated":{},"last":[],"why_last":{},"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"paused_seconds":0.0,"pause_overruled":false,"stopped":false,"closed":false,"never_played":false,"offline":false}','null',NULL,'{}','[]',NULL,'null','[]',0,'null','[]',0,NULL);
INSERT INTO "tables" VALUES('X7HL6T','set','{"mode":"easy","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":false,"six_sets":false}','69e046ed87ad22d0fe3ab7a37d424638',0,'d4d57be03ae0c033',1798695432.1556494,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,'[]','{"why_not_rated":null,"rated":{"0":"d4d57be03ae0c033","1":"dd9b400eeb33b8b8"},"last":[],"why_last":{},"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"paused_seconds":0.0,"pause_overruled":false,"stopped":false,"closed":false,"never_played":false,"offline":false}','null',NULL,'{}','[]',NULL,'null','[]',0,'null','[]',0,NULL);
INSERT INTO "tables" VALUES('XX66WS','set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"goal":null,"solitaire":false,"daily":null,"drill":[],"third_card":false,"four_sets":true,"six_sets":false}','seed',0,'48c2a6d8431967dc',1.0,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,'[]','{"why_not_rated":"too_few_people","rated":{},"last":[],"why_last":{},"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"paused_seconds":0.0,"pause_overruled":false,"stopped":true,"closed":false,"never_played":false,"offline":true}','null',NULL,'{}','[]',NULL,'null','[]',0,'null','[]',0,NULL);
CREATE TABLE tallies (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	sums JSON NOT NULL, 
	PRIMARY KEY (player_id, game)
);
INSERT INTO "tallies" VALUES('218d030c7852ba86','set','{"games":3,"wins":1}');
INSERT INTO "tallies" VALUES('34262e0f4306d6c0','set','{"games":3,"wins":2}');
INSERT INTO "tallies" VALUES('218d030c7852ba86','quiddler','{"games":1,"wins":1}');
INSERT INTO "tallies" VALUES('34262e0f4306d6c0','quiddler','{"games":1,"wins":0}');
INSERT INTO "tallies" VALUES('b9cda0a265e42695','set','{"games":1,"wins":0}');
INSERT INTO "tallies" VALUES('80112e1f177ff0d4','quiddler','{"games":1,"wins":1}');
INSERT INTO "tallies" VALUES('e82a4a2a28400549','quiddler','{"games":1,"wins":0}');
INSERT INTO "tallies" VALUES('d4d57be03ae0c033','set','{"games":1,"wins":1}');
INSERT INTO "tallies" VALUES('dd9b400eeb33b8b8','set','{"games":1,"wins":0}');
CREATE TABLE tokens (
	digest TEXT NOT NULL, 
	player_id TEXT NOT NULL, label TEXT DEFAULT '' NOT NULL, first_seen DOUBLE, last_seen DOUBLE, expires_at DOUBLE, club TEXT, browser TEXT, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tokens" VALUES('ab5cdcce52f8f16883ebad6f81350a28d013df3d6957252ce4f5f7a5d749b511','218d030c7852ba86','A program',1798695429.0876308,1798695429.1002772,NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('33009a3713ebd3d29bd5fdba07f1beb241c526833c7ebe22fed19d48429356ac','34262e0f4306d6c0','A program',1798695429.0948987,1798695429.0948987,NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('67e6e7ae026135713997bafaf4b73bd6a2f7ebd891e8cd125c70c6703f0b7116','8b88ce9003aa79b6','A program',1798695430.7155221,1798695430.7155221,NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('08bfa4c1162632a6e96f307a2d52b1d0941010b3a75d0dcfcee8d0f4d8272be5','de05b9abb9f77adb','A program',1798695430.7203639,1798695430.7203639,NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('f3efa02ae78af68a5f8be898b1054d5e3495243b730037a3031aed6e7839daf9','9cdc086445201cc6','A program',1798695430.9013784,1798695430.9013784,NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('bbdcdad458c3baae25c6f8a7b0ae725029fbb732c2171146d375823eb39f34f3','dab67cbe435e8cf5','A program',1798695430.9156973,1798695430.9156973,NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('6c52e35d0efc684e589b31a545c43b64130fa16261e24f5f902999be974f9030','4a8ed7556275bf24','A program',1798695430.9340093,1798695430.9340093,NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('3b79cdf220ae428ae256676266d74615dbc74a9559939b5660041f35ce3b9a1c','98c5f47c10bfa4c3','A program',1798695430.9516885,1798695430.9516885,NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('c4610b8baa1652a9aefc88cc8b5d6dc9f0fcac37ec93bf73ee364bde9f13b182','c325f64524d3cf63','A program',1798695430.9696026,1798695430.9696026,NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('8329b02ddd40cd9b14d51b62715fb0659b37d2369195aedb60b4b516d9284a70','3e062e2e015195f7','A program',1798695430.988601,1798695430.988601,NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('64e23f62d6a09c21851d3b6437a53061c6581fceba4ca387a13f37ac8df39d0a','b9cda0a265e42695','A program',1798695431.3440363,1798695431.3489223,NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('1407547e505b4d25a7e3d1728b4e676e1efc8d74a9f7bb5e26c6766a2621cc20','80112e1f177ff0d4','A program',1798695431.5154612,1798695431.5154612,NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('a65f51ec6fcbac29b8d0bed6b6777bbf3455bf1eee02f1a5c19d283613754941','e82a4a2a28400549','A program',1798695431.5202112,1798695431.5202112,NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('5d1fb52068ce0b8db8f7bccdd7887f061a8fddf7bd75c294a9bbaead0fbf861d','d4d57be03ae0c033','A program',1798695432.1456075,1798695432.1456075,NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('ace109822db99089761d81c8151c1b02d5523333bb32e5a28ef1d750b894887c','dd9b400eeb33b8b8','A program',1798695432.1502457,1798695432.1502457,NULL,NULL,NULL);
INSERT INTO "tokens" VALUES('36a11dcde1838723b039864aafa09cd63cccd55cbfc3ed95b5e249ae03a2661d','48c2a6d8431967dc','A program',1798695432.2518883,1798695432.2564423,NULL,NULL,NULL);
CREATE TABLE unseen_results (
	player_id TEXT NOT NULL, 
	code TEXT NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	PRIMARY KEY (player_id, code)
);
INSERT INTO "unseen_results" VALUES('218d030c7852ba86','7STKLF',1798695430.2847846);
INSERT INTO "unseen_results" VALUES('218d030c7852ba86','LWYHCH',1798695430.3520255);
INSERT INTO "unseen_results" VALUES('34262e0f4306d6c0','LWYHCH',1798695430.3520255);
INSERT INTO "unseen_results" VALUES('218d030c7852ba86','YLF4MR',1798695430.4771626);
INSERT INTO "unseen_results" VALUES('218d030c7852ba86','WTXYMM',1798695430.5345662);
CREATE INDEX ix_tokens_player_id ON tokens (player_id);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_results_by_time ON results (player_id, finished_at);
CREATE INDEX ix_bests_by_merit ON bests (player_id, kind, merit);
CREATE INDEX ix_attempts_by_day ON attempts (game, day);
CREATE INDEX ix_tables_by_status ON tables (status, created_at);
CREATE INDEX ix_tables_by_host ON tables (host_id, status);
CREATE INDEX ix_messages_player_id ON messages (player_id);
CREATE INDEX ix_tables_by_wake_up ON tables (wake_at);
CREATE UNIQUE INDEX ix_tables_by_opening_key ON tables (opening_key);
CREATE INDEX ix_subscriptions_endpoint ON subscriptions (endpoint);
CREATE INDEX ix_subscriptions_player_id ON subscriptions (player_id);
CREATE INDEX ix_outbox_due_at ON outbox (due_at);
CREATE INDEX ix_outbox_player_id ON outbox (player_id);
CREATE INDEX ix_challenges_rival_id ON challenges (rival_id);
CREATE UNIQUE INDEX ix_challenges_kind ON challenges (kind);
CREATE INDEX ix_challenges_challenger_id ON challenges (challenger_id);
CREATE UNIQUE INDEX ix_club_rounds_by_key ON club_rounds (club, "key");
CREATE UNIQUE INDEX ix_club_rounds_by_event ON club_rounds (club, event, number);
CREATE INDEX ix_club_entries_table_code ON club_entries (table_code);
CREATE INDEX ix_bests_by_label ON bests (game, label, kind, merit, player_id);
CREATE INDEX ix_results_by_category ON results (player_id, game, category, finished_at, counts, figure);
CREATE INDEX ix_results_by_period ON results (game, category, finished_at, counts, player_id, figure);
CREATE INDEX ix_keys_owner_id ON keys (owner_id);
CREATE INDEX ix_keys_digest ON keys (digest);
CREATE INDEX ix_club_members_player_id ON club_members (player_id);
CREATE INDEX ix_mailboxes_address ON mailboxes (address);
CREATE INDEX ix_mailboxes_unsubscribe_key ON mailboxes (unsubscribe_key);
CREATE INDEX ix_tokens_expires_at ON tokens (expires_at);
CREATE INDEX ix_tables_by_organiser ON tables (organiser, status) WHERE organiser IS NOT NULL;
CREATE INDEX ix_challenges_rematch ON challenges (rematch);
CREATE INDEX ix_seats_by_guest ON seats (guest_id) WHERE guest_id IS NOT NULL;
CREATE INDEX ix_results_held_back ON results (finished_at) WHERE held_back;
CREATE INDEX ix_ratings_by_merit ON ratings (game, mode, merit, player_id);
CREATE INDEX ix_ratings_by_time ON ratings (game, mode, rated_at, player_id);
CREATE INDEX ix_browsers_used_by ON browsers (used_by);
CREATE INDEX ix_browsers_seen_at ON browsers (seen_at);
COMMIT;
