BEGIN TRANSACTION;
CREATE TABLE admissions (
	player_id TEXT NOT NULL, 
	inviter_id TEXT NOT NULL, 
	PRIMARY KEY (player_id)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0021');
CREATE TABLE attempts (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	day TEXT NOT NULL, 
	code TEXT NOT NULL, 
	on_its_day BOOLEAN, 
	PRIMARY KEY (player_id, game, day)
);
INSERT INTO "attempts" VALUES('b2338739010ffb94','set','2026-01-01','FRWWKS',0);
INSERT INTO "attempts" VALUES('b2338739010ffb94','quiddler','2026-01-01','FR493W',0);
CREATE TABLE bans (
	player_id TEXT NOT NULL, 
	PRIMARY KEY (player_id)
);
CREATE TABLE barred_names (
	player_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (player_id, digest)
);
INSERT INTO "barred_names" VALUES('768d648d555c2422','d2464f4e7cb5d72b55bab358b67435fac0a23a195cd593db509383ed46d200a9');
CREATE TABLE bests (
	player_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	game TEXT NOT NULL, 
	label TEXT NOT NULL, 
	merit DOUBLE NOT NULL, 
	code TEXT NOT NULL, 
	PRIMARY KEY (player_id, kind, game, label)
);
INSERT INTO "bests" VALUES('b2338739010ffb94','points','set','easy/2-seats',9.0,'6RWKFL');
INSERT INTO "bests" VALUES('ccb3541f877591c3','points','set','easy/2-seats',0.0,'6RWKFL');
INSERT INTO "bests" VALUES('b2338739010ffb94','points','quiddler','2-rounds/2-seats',29.0,'CYJQ3L');
INSERT INTO "bests" VALUES('b2338739010ffb94','feat','quiddler','an',7.0,'CYJQ3L');
INSERT INTO "bests" VALUES('b2338739010ffb94','feat','quiddler','by',12.0,'CYJQ3L');
INSERT INTO "bests" VALUES('b2338739010ffb94','feat','quiddler','we',12.0,'CYJQ3L');
INSERT INTO "bests" VALUES('ccb3541f877591c3','points','quiddler','2-rounds/2-seats',42.0,'CYJQ3L');
INSERT INTO "bests" VALUES('ccb3541f877591c3','feat','quiddler','of',8.0,'CYJQ3L');
INSERT INTO "bests" VALUES('ccb3541f877591c3','feat','quiddler','gay',12.0,'CYJQ3L');
INSERT INTO "bests" VALUES('ccb3541f877591c3','feat','quiddler','we',12.0,'CYJQ3L');
INSERT INTO "bests" VALUES('5a2e7577e458d7a7','points','set','easy/2-seats',9.0,'XKJQCF');
INSERT INTO "bests" VALUES('6f54aa7fff99ab76','points','set','easy/2-seats',0.0,'XKJQCF');
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	challenger_id TEXT NOT NULL, 
	rival_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	pace TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	answer TEXT, 
	code TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "challenges" VALUES('25c44c54f955df1b','5a2e7577e458d7a7/6f54aa7fff99ab76/quiddler/live','5a2e7577e458d7a7','6f54aa7fff99ab76','quiddler','live',1.79852591735493016244e+09,NULL,NULL);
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
INSERT INTO "changes" VALUES('6RWKFL',1,1.79852231361005854607e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('6RWKFL',2,1.79852231361488175387e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('6RWKFL',3,1.79852231361893796918e+09,'[{"at":1798522313.618938,"type":"started","options":{"mode":"easy","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false},"seats":2,"seed":"53c5fbc449e4c54c35482940562fa32c"},{"at":1798522313.618938,"type":"deal_begun","dealer":0,"deck":["2pfd","1gfs","3rfs","1rfo","1rfs","3rfo","2gfd","1gfd","1pfs","1pfd","2pfs","3gfd","2rfs","2gfs","1pfo","2rfo","3pfo","3gfo","3pfs","1rfd","2gfo","2pfo","2rfd","1gfo","3rfd","3pfd","3gfs"]},{"at":1798522313.618938,"type":"board_laid","board":["2pfd","1gfs","3rfs","1rfo","1rfs","3rfo","2gfd","1gfd","1pfs","1pfd","2pfs","3gfd"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('CYJQ3L',1,1.79852231362891459461e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('CYJQ3L',2,1.79852231363264870641e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('CYJQ3L',3,1.79852231363594245914e+09,'[{"at":1798522313.6359425,"type":"started","options":{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"rounds":2,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":false,"winnable":true,"reveal":true,"daily":null},"seats":2,"seed":"1e93449848561e5cdc72982ae7f49dfe"},{"at":1798522313.6359425,"type":"round_dealt","dealer":1,"hands":[["th","a","th"],["y","a","j"]],"turned_up":"e","deck":["i","a","a","g","n","z","a","c","z","in","c","e","cl","o","i","i","h","k","cl","u","o","t","a","e","i","o","b","a","l","o","t","g","o","r","n","f","r","a","s","o","g","qu","y","n","e","e","t","x","n","s","q","k","l","d","er","r","e","d","b","u","n","t","er","y","qu","n","s","t","l","q","m","i","f","u","a","t","u","a","p","r","s","m","l","d","i","e","x","u","v","j","r","e","o","i","e","i","h","w","v","p","y","o","in","d","e","g","e","u","r","e","w"]},{"at":1798522313.6359425,"type":"turn_begun","seat":0,"until":null}]',NULL,NULL);
INSERT INTO "changes" VALUES('6RWKFL',4,1.79852231364123463629e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('6RWKFL',5,1.79852231365234518055e+09,'[{"at":1798522313.6523452,"type":"taken","seat":0,"cards":["2pfd","1gfs","3rfo"]},{"at":1798522313.6523452,"type":"board_laid","board":["2rfs","2gfs","3rfs","1rfo","1rfs","1pfo","2gfd","1gfd","1pfs","1pfd","2pfs","3gfd"],"cause":"refill"}]','b2338739010ffb94','m0');
INSERT INTO "changes" VALUES('6RWKFL',6,1.79852231365811085703e+09,'[{"at":1798522313.6581109,"type":"taken","seat":0,"cards":["2rfs","2gfs","2pfs"]},{"at":1798522313.6581109,"type":"board_laid","board":["2rfo","3pfo","3rfs","1rfo","1rfs","1pfo","2gfd","1gfd","1pfs","1pfd","3gfo","3gfd"],"cause":"refill"}]','b2338739010ffb94','m1');
INSERT INTO "changes" VALUES('6RWKFL',7,1.79852231366302561755e+09,'[{"at":1798522313.6630256,"type":"taken","seat":0,"cards":["2rfo","1pfo","3gfo"]},{"at":1798522313.6630256,"type":"board_laid","board":["3pfs","3pfo","3rfs","1rfo","1rfs","1rfd","2gfd","1gfd","1pfs","1pfd","2gfo","3gfd"],"cause":"refill"}]','b2338739010ffb94','m2');
INSERT INTO "changes" VALUES('6RWKFL',8,1.79852231366948533053e+09,'[{"at":1798522313.6694853,"type":"taken","seat":0,"cards":["3pfs","1rfo","2gfd"]},{"at":1798522313.6694853,"type":"board_laid","board":["2pfo","3pfo","3rfs","2rfd","1rfs","1rfd","1gfo","1gfd","1pfs","1pfd","2gfo","3gfd"],"cause":"refill"}]','b2338739010ffb94','m3');
INSERT INTO "changes" VALUES('6RWKFL',9,1.79852231367415165905e+09,'[{"at":1798522313.6741517,"type":"taken","seat":0,"cards":["2pfo","3rfs","1gfd"]},{"at":1798522313.6741517,"type":"board_laid","board":["3rfd","3pfo","3pfd","2rfd","1rfs","1rfd","1gfo","3gfs","1pfs","1pfd","2gfo","3gfd"],"cause":"refill"}]','b2338739010ffb94','m4');
INSERT INTO "changes" VALUES('6RWKFL',10,1.79852231368086552627e+09,'[{"at":1798522313.6808655,"type":"taken","seat":0,"cards":["3rfd","3pfo","3gfs"]},{"at":1798522313.6808655,"type":"board_laid","board":[null,null,"3pfd","2rfd","1rfs","1rfd","1gfo",null,"1pfs","1pfd","2gfo","3gfd"],"cause":"refill"}]','b2338739010ffb94','m5');
INSERT INTO "changes" VALUES('6RWKFL',11,1.79852231368385124211e+09,'[{"at":1798522313.6838512,"type":"taken","seat":0,"cards":["3pfd","1rfs","2gfo"]},{"at":1798522313.6838512,"type":"board_laid","board":[null,null,null,"2rfd",null,"1rfd","1gfo",null,"1pfs","1pfd",null,"3gfd"],"cause":"refill"}]','b2338739010ffb94','m6');
INSERT INTO "changes" VALUES('6RWKFL',12,1.79852231368774175641e+09,'[{"at":1798522313.6877418,"type":"taken","seat":0,"cards":["2rfd","1pfd","3gfd"]},{"at":1798522313.6877418,"type":"board_laid","board":[null,null,null,null,null,"1rfd","1gfo",null,"1pfs",null,null,null],"cause":"refill"}]','b2338739010ffb94','m7');
INSERT INTO "changes" VALUES('6RWKFL',13,1.79852231369037032131e+09,'[{"at":1798522313.6903703,"type":"taken","seat":0,"cards":["1rfd","1gfo","1pfs"]},{"at":1798522313.6903703,"type":"board_laid","board":[null,null,null,null,null,null,null,null,null,null,null,null],"cause":"refill"},{"at":1798522313.6903703,"type":"deal_ended","sets_left":0},{"at":1798522313.6903703,"type":"finished","winners":[0],"early":false,"clean_time":false}]','b2338739010ffb94','m8');
INSERT INTO "changes" VALUES('CYJQ3L',4,1.79852231370186305048e+09,'[{"at":1798522313.701863,"type":"drew","source":"deck","card":"i"}]','b2338739010ffb94','m9');
INSERT INTO "changes" VALUES('CYJQ3L',5,1.79852231370964407925e+09,'[{"at":1798522313.709644,"type":"discarded","card":"th","words":null,"timed_out":false},{"at":1798522313.709644,"type":"turn_begun","seat":1,"until":null}]','b2338739010ffb94','m10');
INSERT INTO "changes" VALUES('CYJQ3L',6,1.79852231371479725835e+09,'[{"at":1798522313.7147973,"type":"drew","source":"deck","card":"a"}]','ccb3541f877591c3','m11');
INSERT INTO "changes" VALUES('CYJQ3L',7,1.79852231371983432772e+09,'[{"at":1798522313.7198343,"type":"discarded","card":"j","words":null,"timed_out":false},{"at":1798522313.7198343,"type":"turn_begun","seat":0,"until":null}]','ccb3541f877591c3','m12');
INSERT INTO "changes" VALUES('CYJQ3L',8,1.79852231372385478022e+09,'[{"at":1798522313.7238548,"type":"drew","source":"deck","card":"a"}]','b2338739010ffb94','m13');
INSERT INTO "changes" VALUES('CYJQ3L',9,1.79852231372898483273e+09,'[{"at":1798522313.7289848,"type":"discarded","card":"th","words":null,"timed_out":false},{"at":1798522313.7289848,"type":"turn_begun","seat":1,"until":null}]','b2338739010ffb94','m14');
INSERT INTO "changes" VALUES('CYJQ3L',10,1.79852231373511195185e+09,'[{"at":1798522313.735112,"type":"drew","source":"deck","card":"g"}]','ccb3541f877591c3','m15');
INSERT INTO "changes" VALUES('CYJQ3L',11,1.79852231374287509918e+09,'[{"at":1798522313.742875,"type":"discarded","card":"a","words":[["g","a","y"]],"timed_out":false},{"at":1798522313.742875,"type":"turn_begun","seat":0,"until":null}]','ccb3541f877591c3','m16');
INSERT INTO "changes" VALUES('CYJQ3L',12,1.79852231374868178365e+09,'[{"at":1798522313.7486818,"type":"drew","source":"deck","card":"n"}]','b2338739010ffb94','m17');
INSERT INTO "changes" VALUES('CYJQ3L',13,1.79852231375540137295e+09,'[{"at":1798522313.7554014,"type":"discarded","card":"i","words":[["a","n"]],"timed_out":false},{"at":1798522313.7554014,"type":"round_scored","score":{"lines":[{"words":[["a","n"]],"struck":[],"unused":["a"],"cards":5,"bonus":0,"lost":0,"score":5,"withstood":[],"challenged_in_vain":[],"timed_out":false},{"words":[["g","a","y"]],"struck":[],"unused":[],"cards":12,"bonus":10,"lost":0,"score":22,"withstood":[],"challenged_in_vain":[],"timed_out":false}],"most_words":{"winner":null,"best":1,"leaders":[0,1]},"longest_word":{"winner":1,"best":3,"leaders":[1]},"challenges":[]}}]','b2338739010ffb94','m18');
INSERT INTO "changes" VALUES('CYJQ3L',14,1.79852231376075673103e+09,'[{"at":1798522313.7607567,"type":"readied","seat":0}]','b2338739010ffb94','m19');
INSERT INTO "changes" VALUES('CYJQ3L',15,1.79852231376530575755e+09,'[{"at":1798522313.7653058,"type":"readied","seat":1},{"at":1798522313.7653058,"type":"round_dealt","dealer":0,"hands":[["er","d","w","b"],["e","z","h","f"]],"turned_up":"s","deck":["s","e","w","y","o","p","d","cl","a","i","c","s","u","o","u","in","l","u","cl","r","t","e","in","s","r","o","j","r","u","o","a","k","r","l","k","i","y","h","e","m","a","v","qu","i","n","a","v","qu","j","e","r","g","a","a","e","q","d","a","o","z","m","n","y","e","n","x","f","d","p","o","th","e","e","t","i","x","i","n","g","g","g","b","q","t","y","c","r","l","th","e","i","er","u","o","t","o","t","i","a","n","e","i","a","l","t","e","n","u","a"]},{"at":1798522313.7653058,"type":"turn_begun","seat":1,"until":null}]','ccb3541f877591c3','m20');
INSERT INTO "changes" VALUES('CYJQ3L',16,1.79852231376999664299e+09,'[{"at":1798522313.7699966,"type":"drew","source":"deck","card":"s"}]','ccb3541f877591c3','m21');
INSERT INTO "changes" VALUES('CYJQ3L',17,1.79852231377383041379e+09,'[{"at":1798522313.7738304,"type":"discarded","card":"z","words":null,"timed_out":false},{"at":1798522313.7738304,"type":"turn_begun","seat":0,"until":null}]','ccb3541f877591c3','m22');
INSERT INTO "changes" VALUES('CYJQ3L',18,1.79852231377707743641e+09,'[{"at":1798522313.7770774,"type":"drew","source":"deck","card":"e"}]','b2338739010ffb94','m23');
INSERT INTO "changes" VALUES('CYJQ3L',19,1.79852231378085732462e+09,'[{"at":1798522313.7808573,"type":"discarded","card":"er","words":null,"timed_out":false},{"at":1798522313.7808573,"type":"turn_begun","seat":1,"until":null}]','b2338739010ffb94','m24');
INSERT INTO "changes" VALUES('CYJQ3L',20,1.79852231378415513031e+09,'[{"at":1798522313.7841551,"type":"drew","source":"deck","card":"w"}]','ccb3541f877591c3','m25');
INSERT INTO "changes" VALUES('CYJQ3L',21,1.79852231378752350807e+09,'[{"at":1798522313.7875235,"type":"discarded","card":"h","words":null,"timed_out":false},{"at":1798522313.7875235,"type":"turn_begun","seat":0,"until":null}]','ccb3541f877591c3','m26');
INSERT INTO "changes" VALUES('CYJQ3L',22,1.79852231379184055327e+09,'[{"at":1798522313.7918406,"type":"drew","source":"deck","card":"y"}]','b2338739010ffb94','m27');
INSERT INTO "changes" VALUES('CYJQ3L',23,1.79852231379557037354e+09,'[{"at":1798522313.7955704,"type":"discarded","card":"d","words":[["b","y"],["w","e"]],"timed_out":false},{"at":1798522313.7955704,"type":"turn_begun","seat":1,"until":null}]','b2338739010ffb94','m28');
INSERT INTO "changes" VALUES('CYJQ3L',24,1.79852231379993438725e+09,'[{"at":1798522313.7999344,"type":"drew","source":"deck","card":"o"}]','ccb3541f877591c3','m29');
INSERT INTO "changes" VALUES('CYJQ3L',25,1.79852231380423378944e+09,'[{"at":1798522313.8042338,"type":"discarded","card":"s","words":[["o","f"],["w","e"]],"timed_out":false},{"at":1798522313.8042338,"type":"round_scored","score":{"lines":[{"words":[["b","y"],["w","e"]],"struck":[],"unused":[],"cards":24,"bonus":0,"lost":0,"score":24,"withstood":[],"challenged_in_vain":[],"timed_out":false},{"words":[["o","f"],["w","e"]],"struck":[],"unused":[],"cards":20,"bonus":0,"lost":0,"score":20,"withstood":[],"challenged_in_vain":[],"timed_out":false}],"most_words":{"winner":null,"best":2,"leaders":[0,1]},"longest_word":{"winner":null,"best":2,"leaders":[0,1]},"challenges":[]}},{"at":1798522313.8042338,"type":"finished","winners":[1],"early":false}]','ccb3541f877591c3','m30');
INSERT INTO "changes" VALUES('J3HYYF',1,1.79852231381196165085e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('J3HYYF',2,1.79852231381483554841e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('LLX6TX',1,1.79852231381962800031e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('LLX6TX',2,1.79852231382249808308e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('LLX6TX',3,1.79852231382530021669e+09,'[{"at":1798522313.8253002,"type":"started","options":{"mode":"ultra-chain","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false},"seats":2,"seed":"fca310fd9f82575c594418b2990f2063"},{"at":1798522313.8253002,"type":"deal_begun","dealer":0,"deck":["3ghs","2geo","1red","2rhd","3ges","3rho","2gfd","3phd","1ped","1pfo","3gho","2reo","3gfs","2gho","3geo","3ged","3pfo","1rho","2red","1ges","1rfo","2ghs","3rhs","2ged","1ged","3pes","2rfo","1rfs","1rfd","2pfs","2ges","2pfo","2pes","3rhd","1rhd","2phd","3res","2ghd","1pfs","3phs","3rfd","2rfd","1phs","1reo","2ped","1pho","2rfs","1gfd","3reo","1ghs","1gho","2rho","3red","3rfo","3gfd","1pes","2gfo","1ghd","3pfs","2pho","3rfs","2rhs","3pho","2pfd","2gfs","1peo","3pfd","1pfd","1gfo","3peo","1phd","1res","3ped","2res","2peo","1rhs","1geo","3gfo","3ghd","1gfs","2phs"]},{"at":1798522313.8253002,"type":"board_laid","board":["3ghs","2geo","1red","2rhd","3ges","3rho","2gfd","3phd","1ped","1pfo","3gho","2reo"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('LLX6TX',4,1.79852231383306169513e+09,'[{"at":1798522313.8330617,"type":"taken","seat":0,"cards":["3ghs","2geo","3phd","1pfo"]},{"at":1798522313.8330617,"type":"board_laid","board":["3gfs","2gho","1red","2rhd","3ges","3rho","2gfd","3geo","1ped","3ged","3gho","2reo"],"cause":"refill"}]','b2338739010ffb94','m31');
INSERT INTO "changes" VALUES('LLX6TX',5,1.79852231383686518668e+09,'[{"at":1798522313.8368652,"type":"finished","winners":[0],"early":true,"clean_time":false}]',NULL,NULL);
INSERT INTO "changes" VALUES('C7FY9S',1,1.79852231384384322158e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('C7FY9S',2,1.79852231385025620458e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('C7FY9S',3,1.79852231385316658021e+09,'[{"at":1798522313.8531666,"type":"started","options":{"mode":"ultra-chain","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false},"seats":2,"seed":"6c5b70be9a457e86fe58fd5aeaa0d901"},{"at":1798522313.8531666,"type":"deal_begun","dealer":0,"deck":["2reo","2rfo","3ghs","3peo","2res","2red","3reo","3phd","1pes","3ghd","1rfo","2ghs","2ghd","1phs","2rhd","2gho","1gfo","3pfs","2rho","3rfd","2gfs","3phs","3pho","2ged","3ges","2ped","2pfs","1pfo","2rfd","3gfo","1gho","1red","1ges","2phs","1gfs","1rfd","1geo","2gfo","3gho","1peo","2pes","3pes","3pfo","1ghs","3res","3rfo","2peo","3geo","3rfs","3rhs","3gfs","1ged","1ped","3ped","3pfd","1rhd","3gfd","1pho","1res","2pfd","1phd","3rho","2rfs","1pfs","2ges","2pho","1rho","2phd","2gfd","1gfd","3ged","2geo","3red","1rhs","1rfs","1pfd","1ghd","2rhs","1reo","3rhd","2pfo"]},{"at":1798522313.8531666,"type":"board_laid","board":["2reo","2rfo","3ghs","3peo","2res","2red","3reo","3phd","1pes","3ghd","1rfo","2ghs"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('C7FY9S',4,1.79852231386542987822e+09,'[{"at":1798522313.8654299,"type":"taken","seat":0,"cards":["2reo","3ghs","2res","3ghd"]},{"at":1798522313.8654299,"type":"board_laid","board":["2ghd","2rfo","1phs","3peo","2rhd","2red","3reo","3phd","1pes","2gho","1rfo","2ghs"],"cause":"refill"}]','b2338739010ffb94','m32');
INSERT INTO "changes" VALUES('79SFXT',1,1.79852231387060856816e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('79SFXT',2,1.79852231387342047686e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('79SFXT',3,1.79852231388243627551e+09,'[{"at":1798522313.8824363,"type":"started","options":{"mode":"puzzle","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false},"seats":2,"seed":"c8eec102f4b981db4a9bb195c356bc2c"},{"at":1798522313.8824363,"type":"deal_begun","dealer":0,"deck":["2ged","1peo","2gho","1reo","2rfs","1gfo","2ped","2gfd","3pho","1ges","1rho","1ged","2peo","2gfs","3ghd","2pho","3rhs","2rhs","1gho","2red","3ged","3gfs","3phd","1pfd","2res","2rho","1ghd","2ges","1phd","2pes","1rfd","1pes","2rfd","1gfs","3rfo","2rfo","3ghs","3gho","3rho","3rfd","2phs","1red","3peo","3pes","1res","3reo","3res","3rhd","2geo","1pfs","3ped","3geo","3pfs","2ghd","1geo","2pfd","1rfo","1ped","1ghs","2rhd","1phs","2pfo","1pfo","2reo","3gfd","3ges","1pho","2gfo","2ghs","3pfd","2phd","1rfs","3gfo","3red","3rfs","2pfs","1rhd","1rhs","1gfd","3pfo","3phs"]},{"at":1798522313.8824363,"type":"board_laid","board":["2ged","1peo","2gho","1reo","2rfs","1gfo","2ped","2gfd","3pho","1ges","1rho","1ged"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('79SFXT',4,1.79852231389495348934e+09,'[{"at":1798522313.8949535,"type":"taken","seat":0,"cards":["1peo","1gfo","1rho"]}]','b2338739010ffb94','m33');
INSERT INTO "changes" VALUES('79SFXT',5,1.79852231389848303795e+09,'[{"at":1798522313.898483,"type":"finished","winners":[0],"early":true,"clean_time":false}]',NULL,NULL);
INSERT INTO "changes" VALUES('MH4X6J',1,1.79852231390550637243e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('MH4X6J',2,1.79852231390857386587e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('MH4X6J',3,1.79852231391123986237e+09,'[{"at":1798522313.9112399,"type":"started","options":{"mode":"puzzle","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false},"seats":2,"seed":"dc5b1ab02067fe4d77658d96264d13e9"},{"at":1798522313.9112399,"type":"deal_begun","dealer":0,"deck":["2pfo","2ged","3gfo","1ghd","1red","2rfo","2gfs","2ghs","2ped","1pfo","1gfd","3pho","2gfd","3rhd","2geo","2rhd","3ped","1ged","2rfd","1phd","1ped","3gfd","1rhd","1peo","2red","3reo","2reo","3gho","1geo","2pfs","1pes","3res","1phs","2phs","2rfs","1rhs","3rho","2rhs","2phd","2res","3rhs","1ges","3ged","1pfs","1gfs","3ges","1gfo","3geo","2pho","1gho","3peo","3pfo","1rfd","2gho","3rfd","3gfs","3pfd","2peo","2pfd","1pho","3phd","3ghs","3phs","1pfd","2pes","2rho","1rfs","3ghd","3pfs","1reo","3red","1rfo","2gfo","1ghs","3rfo","2ges","2ghd","3rfs","1rho","3pes","1res"]},{"at":1798522313.9112399,"type":"board_laid","board":["2pfo","2ged","3gfo","1ghd","1red","2rfo","2gfs","2ghs","2ped","1pfo","1gfd","3pho"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('MH4X6J',4,1.79852231391869926452e+09,'[{"at":1798522313.9186993,"type":"taken","seat":0,"cards":["3gfo","2rfo","1pfo"]}]','b2338739010ffb94','m34');
INSERT INTO "changes" VALUES('WKYFX4',1,1.79852231392317795754e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('WKYFX4',2,1.79852231392552447319e+09,'[{"at":1798522313.9255245,"type":"started","options":{"mode":"memory","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false},"seats":1,"seed":"bd23de316408d83c7df92146b3d3d169"},{"at":1798522313.9255245,"type":"deal_begun","dealer":0,"deck":["3rho","2rfo","2ghd","2res","2reo","3ges","3red","3gfd","3ged","1rfo","2phd","3rfo","1rfd","1rho","2ghs","2rfd","1pfo","1red","3geo","3ped","2ges","3pes","3gfs","2rhd","1gfs","2red","3rhd","1rfs","1pho","2ged","2pfd","3ghd","3pho","2rho","1res","1pes","1gho","2ped","3gho","2pes","3peo","3pfd","1geo","1phd","1reo","1gfd","1ghd","2pfo","3phs","1ges","1ghs","1ged","3ghs","3reo","3gfo","1peo","3pfo","2phs","2rhs","1rhs","3rhs","1rhd","3rfd","2rfs","1gfo","2pho","2gho","2peo","3res","3phd","1phs","1pfd","1ped","3rfs","2pfs","2gfo","1pfs","2geo","3pfs","2gfs","2gfd"]},{"at":1798522313.9255245,"type":"board_laid","board":["3rho","2rfo","2ghd","2res","2reo","3ges","3red","3gfd","3ged","1rfo","2phd","3rfo","1rfd","1rho","2ghs","2rfd","1pfo","1red","3geo","3ped","2ges"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('WKYFX4',3,1.79852231393287110327e+09,'[{"at":1798522313.932871,"type":"turned_up","seat":0,"cards":["3rho"],"until":null}]','b2338739010ffb94','m35');
INSERT INTO "changes" VALUES('WKYFX4',4,1.79852231393644309046e+09,'[{"at":1798522313.936443,"type":"finished","winners":[0],"early":true,"clean_time":false}]',NULL,NULL);
INSERT INTO "changes" VALUES('9C6MM3',1,1.79852231394414043431e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('9C6MM3',2,1.79852231394695878021e+09,'[{"at":1798522313.9469588,"type":"started","options":{"mode":"memory","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false},"seats":1,"seed":"a8f2e5cd17d21955e1907e9f98434fac"},{"at":1798522313.9469588,"type":"deal_begun","dealer":0,"deck":["2rfs","1rfo","1res","3geo","2ghd","3gfo","3rfs","2ped","2reo","1geo","1gho","2rhd","2pes","1ged","1pho","1reo","1gfo","3ges","2pfd","3ghs","3ped","1ghd","2rfd","3pfs","1phs","2gfs","1pfo","1red","1pfd","2phs","2gfd","2phd","3phs","2pfo","3rfd","3ghd","3ged","1peo","2rho","3rhd","2peo","2ges","2red","3pes","3peo","3gfs","1rfd","2gho","1ped","3reo","2pfs","2ghs","2gfo","1gfd","1rhd","3rhs","2geo","1rho","1pes","1gfs","3res","3gho","3red","3pho","2rfo","3phd","3rho","2rhs","3pfd","3pfo","3gfd","2res","2pho","1rhs","1ghs","1phd","1pfs","1ges","3rfo","1rfs","2ged"]},{"at":1798522313.9469588,"type":"board_laid","board":["2rfs","1rfo","1res","3geo","2ghd","3gfo","3rfs","2ped","2reo","1geo","1gho","2rhd","2pes","1ged","1pho","1reo","1gfo","3ges","2pfd","3ghs","3ped"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('9C6MM3',3,1.79852231395540189742e+09,'[{"at":1798522313.955402,"type":"turned_up","seat":0,"cards":["2rfs"],"until":null}]','b2338739010ffb94','m36');
INSERT INTO "changes" VALUES('FRWWKS',1,1798522314.46041,'[{"at":1798522314.46041,"type":"posed","options":{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":"2026-01-01","drill":[],"six_sets":false},"boards":[["2ped","1rhd","2res","3pfd","2phd","2pfs","1res","3ges","1rfs","1phd","1rhs","3gfo"]]}]',NULL,NULL);
INSERT INTO "changes" VALUES('FRWWKS',2,1.79852231447437572479e+09,'[{"at":1798522314.4743757,"type":"taken","seat":0,"cards":["2ped","3pfd","1phd"]}]','b2338739010ffb94','m37');
INSERT INTO "changes" VALUES('FRWWKS',3,1.79852231447767758366e+09,'[{"at":1798522314.4776776,"type":"finished","winners":[],"early":true,"clean_time":false}]',NULL,NULL);
INSERT INTO "changes" VALUES('XJHJTY',1,1798522314.4912,'[{"at":1798522314.4912,"type":"posed","options":{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":"2026-01-01","drill":[],"six_sets":false},"boards":[["2ped","1rhd","2res","3pfd","2phd","2pfs","1res","3ges","1rfs","1phd","1rhs","3gfo"]]}]',NULL,NULL);
INSERT INTO "changes" VALUES('XJHJTY',2,1.79852231449811792371e+09,'[{"at":1798522314.498118,"type":"taken","seat":0,"cards":["2ped","3pfd","1phd"]}]','b2338739010ffb94','m38');
INSERT INTO "changes" VALUES('SMS7WL',1,1.79852231451318478588e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('SMS7WL',2,1.79852231451667261127e+09,'[{"at":1798522314.5166726,"type":"started","options":{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"days","solitaire":false,"winnable":true,"reveal":true,"daily":null},"seats":2,"seed":"387a3dbd7c7dfa0841b084b061a7058a"},{"at":1798522314.5166726,"type":"round_dealt","dealer":1,"hands":[["r","l","h"],["r","y","cl"]],"turned_up":"s","deck":["j","o","j","e","u","s","o","n","g","y","x","e","e","o","r","g","t","m","q","e","u","cl","i","z","qu","v","e","er","i","er","k","g","a","t","a","p","u","t","h","n","qu","p","m","a","b","k","th","a","a","z","i","i","l","e","e","t","d","d","i","x","o","in","o","n","e","s","e","i","d","y","g","w","a","s","d","n","u","in","r","e","u","r","u","f","o","f","y","n","c","o","e","a","o","t","a","r","a","b","i","l","i","l","a","t","e","c","q","n","th","v","w"]},{"at":1798522314.5166726,"type":"turn_begun","seat":0,"until":null}]',NULL,NULL);
INSERT INTO "changes" VALUES('SMS7WL',3,1.79852231452650356295e+09,'[{"at":1798522314.5265036,"type":"drew","source":"deck","card":"j"}]','b2338739010ffb94','m39');
INSERT INTO "changes" VALUES('SMS7WL',4,1.79852231453098106387e+09,'[{"at":1798522314.530981,"type":"finished","winners":[0,1],"early":true}]',NULL,NULL);
INSERT INTO "changes" VALUES('49K3WL',1,1.798522314547123909e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('49K3WL',2,1.79852231455279517168e+09,'[{"at":1798522314.5527952,"type":"started","options":{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"days","solitaire":false,"winnable":true,"reveal":true,"daily":null},"seats":2,"seed":"fc7c28c0ca00a2ac24d6f6cae44b5d97"},{"at":1798522314.5527952,"type":"round_dealt","dealer":1,"hands":[["y","a","i"],["er","i","d"]],"turned_up":"t","deck":["i","e","o","u","g","f","qu","z","s","i","e","v","r","a","x","e","i","t","o","p","o","y","s","n","y","r","h","i","l","e","er","qu","e","e","m","n","s","d","j","u","o","n","cl","a","o","l","t","e","t","t","r","e","g","in","u","v","e","i","f","l","i","z","s","r","w","o","a","k","d","q","r","b","a","cl","th","a","h","in","n","x","m","n","d","a","a","g","e","y","u","a","l","c","j","c","b","q","th","o","a","k","e","e","g","w","t","p","o","n","r","u","u"]},{"at":1798522314.5527952,"type":"turn_begun","seat":0,"until":null}]',NULL,NULL);
INSERT INTO "changes" VALUES('49K3WL',3,1.79852231456501245499e+09,'[{"at":1798522314.5650125,"type":"drew","source":"deck","card":"i"}]','b2338739010ffb94','m40');
INSERT INTO "changes" VALUES('6SWMJY',1,1.79852231458701539035e+09,'[{"at":1798522314.5870154,"type":"dealt","options":{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"reveal":true,"daily":null},"columns":[["n","y","c","u","o","x"],["e","c","s","i","a","o"],["s","k","a","b","u","n"],["g","i","i","g","t","f"],["a","m","r","r","i","t"],["l","u","j","cl","g","er"],["o","t","o","in","l","s"],["t","s","d","p","b","h"]]}]',NULL,NULL);
INSERT INTO "changes" VALUES('6SWMJY',2,1.7985223145963115692e+09,'[{"at":1798522314.5963116,"type":"hinted","word":["h","er","o","n","s"]}]','b2338739010ffb94','m41');
INSERT INTO "changes" VALUES('6SWMJY',3,1.798522314602178812e+09,'[{"at":1798522314.6021788,"type":"finished","won":false,"given_up":true}]',NULL,NULL);
INSERT INTO "changes" VALUES('RX77TQ',1,1.79852231461725187294e+09,'[{"at":1798522314.6172519,"type":"dealt","options":{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"reveal":true,"daily":null},"columns":[["h","e","o","e","l","i"],["e","e","n","s","r","f"],["b","d","a","e","o","t"],["er","g","c","o","n","n"],["o","w","s","r","i","a"],["e","o","a","b","w","n"],["e","z","th","k","e","h"],["o","i","i","cl","o","l"]]}]',NULL,NULL);
INSERT INTO "changes" VALUES('RX77TQ',2,1.7985223146243124008e+09,'[{"at":1798522314.6243124,"type":"hinted","word":["i","n","f","a","n","t"]}]','b2338739010ffb94','m42');
INSERT INTO "changes" VALUES('FR493W',1,1.79852231463333964351e+09,'[{"at":1798522314.6333396,"type":"dealt","options":{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"reveal":true,"daily":"2026-01-01"},"columns":[["y","e"],["a","r"],["n","t"],["b","er"],["y","i"],["p","e"],["j","e"],["a","y"]]}]',NULL,NULL);
INSERT INTO "changes" VALUES('FR493W',2,1.79852231463960361484e+09,'[{"at":1798522314.6396036,"type":"hinted","word":["e","er","i","e","r"]}]','b2338739010ffb94','m43');
INSERT INTO "changes" VALUES('FR493W',3,1.79852231464359402657e+09,'[{"at":1798522314.643594,"type":"finished","won":false,"given_up":true}]',NULL,NULL);
INSERT INTO "changes" VALUES('37Q4LS',1,1.79852231465242910386e+09,'[{"at":1798522314.652429,"type":"dealt","options":{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"reveal":true,"daily":"2026-01-01"},"columns":[["y","e"],["a","r"],["n","t"],["b","er"],["y","i"],["p","e"],["j","e"],["a","y"]]}]',NULL,NULL);
INSERT INTO "changes" VALUES('37Q4LS',2,1798522314.65968,'[{"at":1798522314.65968,"type":"hinted","word":["e","er","i","e","r"]}]','b2338739010ffb94','m44');
INSERT INTO "changes" VALUES('KM4WJ6',1,1.79852231486287331583e+09,'[{"at":1798522314.8628733,"type":"started","options":{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false},"seats":2,"seed":"a0c9f16b23ab827c09f13451f7b21dc6"},{"at":1798522314.8628733,"type":"deal_begun","dealer":0,"deck":["2rho","1rhd","3pes","1gho","1rho","1ges","1ped","3ghd","1phd","2phs","3geo","2ged","3pho","1gfd","1rfo","2gfd","3gfd","2reo","3red","2gfo","3rho","3phd","1geo","3rhs","1gfo","2ghs","1ged","3rfs","1res","3reo","1rhs","2red","3pfd","2gfs","1red","2pho","2phd","2ghd","1ghd","1reo","1phs","3res","1pfs","2gho","3pfo","3phs","3rhd","2pes","3pfs","2pfs","2rfs","3gfs","1pho","3rfd","1pfd","3gho","1rfs","1peo","3peo","3ged","1ghs","3rfo","2pfo","1gfs","2pfd","3ges","2rhs","3ped","3ghs","1pfo","2ges","2rfd","1pes","1rfd","2rfo","2geo","2ped","2peo","2res","3gfo","2rhd"]},{"at":1798522314.8628733,"type":"board_laid","board":["2rho","1rhd","3pes","1gho","1rho","1ges","1ped","3ghd","1phd","2phs","3geo","2ged"],"cause":"deal"},{"at":1798522314.8628733,"type":"paused","by_host":false}]',NULL,NULL);
INSERT INTO "changes" VALUES('KM4WJ6',2,1.79852231488859224317e+09,'[{"at":1798522314.8885922,"type":"resumed"}]',NULL,NULL);
INSERT INTO "changes" VALUES('KM4WJ6',3,1.79852231489291691781e+09,'[{"at":1798522314.892917,"type":"taken","seat":0,"cards":["1rho","3ghd","2phs"]},{"at":1798522314.892917,"type":"board_laid","board":["2rho","1rhd","3pes","1gho","3pho","1ges","1ped","1gfd","1phd","1rfo","3geo","2ged"],"cause":"refill"}]','a056d5958dc24813','m45');
INSERT INTO "changes" VALUES('XLKJRF',1,1.79852231530660462374e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('XLKJRF',2,1.79852231530989050863e+09,'[{"at":1798522315.3098905,"type":"started","options":{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false},"seats":1,"seed":"practice"},{"at":1798522315.3098905,"type":"deal_begun","dealer":0,"deck":["2geo","2pfo","3ghs","2ges","2ghs","1peo","1gho","2phs","3phd","1reo","1gfo","1pfo","1ged","3pfs","1pes","3gfd","2ged","2pho","2rfo","1pfd","2ghd","3rho","2reo","1rfd","2pfs","3res","3rfo","3reo","1ghd","3ghd","3rhd","2rhd","2rfd","1rhs","2pfd","2gho","3pfo","3red","1gfd","2ped","3gfs","3rfs","1ghs","2red","2peo","2pes","3peo","1phs","1rho","2rfs","3pfd","3rhs","2gfs","1rfo","1pho","2gfd","1gfs","1rhd","3pes","2gfo","2res","2rho","2rhs","1phd","1ges","1red","3ges","3geo","3phs","3gho","3gfo","1pfs","3pho","1rfs","2phd","1ped","3ped","1res","3rfd","1geo","3ged"]},{"at":1798522315.3098905,"type":"board_laid","board":["2geo","2pfo","3ghs","2ges","2ghs","1peo","1gho","2phs","3phd","1reo","1gfo","1pfo"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('XLKJRF',3,1.79852231531468272204e+09,'[{"at":1798522315.3146827,"type":"hinted","seat":0,"cards":["1gho"]}]','ae65271523dd5e68','m46');
INSERT INTO "changes" VALUES('XLKJRF',4,1.79852231531894469259e+09,'[{"at":1798522315.3189447,"type":"taken","seat":0,"cards":["1gho","1reo","1pfo"]},{"at":1798522315.3189447,"type":"board_laid","board":["2geo","2pfo","3ghs","2ges","2ghs","1peo","1ged","2phs","3phd","3pfs","1gfo","1pes"],"cause":"refill"}]','ae65271523dd5e68','m47');
INSERT INTO "changes" VALUES('XLKJRF',5,1.79852231532253360743e+09,'[{"at":1798522315.3225336,"type":"hinted","seat":0,"cards":["2phs"]}]','ae65271523dd5e68','m48');
INSERT INTO "changes" VALUES('XLKJRF',6,1.79852231532610082626e+09,'[{"at":1798522315.3261008,"type":"taken","seat":0,"cards":["2pfo","3phd","1pes"]},{"at":1798522315.3261008,"type":"board_laid","board":["2geo","3gfd","3ghs","2ges","2ghs","1peo","1ged","2phs","2ged","3pfs","1gfo","2pho"],"cause":"refill"}]','ae65271523dd5e68','m49');
INSERT INTO "changes" VALUES('XLKJRF',7,1.79852231533031368254e+09,'[{"at":1798522315.3303137,"type":"taken","seat":0,"cards":["2geo","2ges","2ged"]},{"at":1798522315.3303137,"type":"board_laid","board":["2rfo","3gfd","3ghs","1pfd","2ghs","1peo","1ged","2phs","2ghd","3pfs","1gfo","2pho"],"cause":"refill"}]','ae65271523dd5e68','m50');
INSERT INTO "changes" VALUES('XLKJRF',8,1.79852231533384013173e+09,'[{"at":1798522315.3338401,"type":"taken","seat":0,"cards":["3gfd","1ged","2ghd"]},{"at":1798522315.3338401,"type":"board_laid","board":["2rfo","3rho","3ghs","1pfd","2ghs","1peo","2reo","2phs","1rfd","3pfs","1gfo","2pho"],"cause":"refill"}]','ae65271523dd5e68','m51');
INSERT INTO "changes" VALUES('XLKJRF',9,1.79852231533713078498e+09,'[{"at":1798522315.3371308,"type":"taken","seat":0,"cards":["3ghs","1pfd","2reo"]},{"at":1798522315.3371308,"type":"board_laid","board":["2rfo","3rho","2pfs","3res","2ghs","1peo","3rfo","2phs","1rfd","3pfs","1gfo","2pho"],"cause":"refill"},{"at":1798522315.3371308,"type":"board_laid","board":["2rfo","3rho","2pfs","3res","2ghs","1peo","3rfo","2phs","1rfd","3pfs","1gfo","2pho","3reo","1ghd","3ghd"],"cause":"no_set"}]','ae65271523dd5e68','m52');
INSERT INTO "changes" VALUES('XLKJRF',10,1.79852231534115958215e+09,'[{"at":1798522315.3411596,"type":"taken","seat":0,"cards":["3rho","3rfo","3reo"]},{"at":1798522315.3411596,"type":"board_laid","board":["2rfo","1ghd","2pfs","3res","2ghs","1peo","3ghd","2phs","1rfd","3pfs","1gfo","2pho"],"cause":"refill"},{"at":1798522315.3411596,"type":"board_laid","board":["2rfo","1ghd","2pfs","3res","2ghs","1peo","3ghd","2phs","1rfd","3pfs","1gfo","2pho","3rhd","2rhd","2rfd"],"cause":"no_set"}]','ae65271523dd5e68','m53');
INSERT INTO "changes" VALUES('XLKJRF',11,1.79852231534617328645e+09,'[{"at":1798522315.3461733,"type":"taken","seat":0,"cards":["2ghs","2pho","2rhd"]},{"at":1798522315.3461733,"type":"board_laid","board":["2rfo","1ghd","2pfs","3res","3rhd","1peo","3ghd","2phs","1rfd","3pfs","1gfo","2rfd"],"cause":"refill"}]','ae65271523dd5e68','m54');
INSERT INTO "changes" VALUES('XLKJRF',12,1.7985223153511884212e+09,'[{"at":1798522315.3511884,"type":"taken","seat":0,"cards":["3pfs","1gfo","2rfd"]},{"at":1798522315.3511884,"type":"board_laid","board":["2rfo","1ghd","2pfs","3res","3rhd","1peo","3ghd","2phs","1rfd","1rhs","2pfd","2gho"],"cause":"refill"},{"at":1798522315.3511884,"type":"board_laid","board":["2rfo","1ghd","2pfs","3res","3rhd","1peo","3ghd","2phs","1rfd","1rhs","2pfd","2gho","3pfo","3red","1gfd"],"cause":"no_set"}]','ae65271523dd5e68','m55');
INSERT INTO "changes" VALUES('XLKJRF',13,1.79852231535576725009e+09,'[{"at":1798522315.3557673,"type":"taken","seat":0,"cards":["2rfo","1rhs","3red"]},{"at":1798522315.3557673,"type":"board_laid","board":["3pfo","1ghd","2pfs","3res","3rhd","1peo","3ghd","2phs","1rfd","1gfd","2pfd","2gho"],"cause":"refill"}]','ae65271523dd5e68','m56');
INSERT INTO "changes" VALUES('XLKJRF',14,1.79852231535875892644e+09,'[{"at":1798522315.358759,"type":"taken","seat":0,"cards":["3pfo","3res","3ghd"]},{"at":1798522315.358759,"type":"board_laid","board":["2ped","1ghd","2pfs","3gfs","3rhd","1peo","3rfs","2phs","1rfd","1gfd","2pfd","2gho"],"cause":"refill"}]','ae65271523dd5e68','m57');
INSERT INTO "changes" VALUES('XLKJRF',15,1.79852231536170053486e+09,'[{"at":1798522315.3617005,"type":"taken","seat":0,"cards":["2ped","3rhd","1gfd"]},{"at":1798522315.3617005,"type":"board_laid","board":["1ghs","1ghd","2pfs","3gfs","2red","1peo","3rfs","2phs","1rfd","2peo","2pfd","2gho"],"cause":"refill"}]','ae65271523dd5e68','m58');
INSERT INTO "changes" VALUES('XLKJRF',16,1.79852231536491560933e+09,'[{"at":1798522315.3649156,"type":"taken","seat":0,"cards":["1ghs","1peo","1rfd"]},{"at":1798522315.3649156,"type":"board_laid","board":["2pes","1ghd","2pfs","3gfs","2red","3peo","3rfs","2phs","1phs","2peo","2pfd","2gho"],"cause":"refill"}]','ae65271523dd5e68','m59');
INSERT INTO "changes" VALUES('XLKJRF',17,1.79852231537080192559e+09,'[{"at":1798522315.370802,"type":"taken","seat":0,"cards":["2pes","2pfs","2phs"]},{"at":1798522315.370802,"type":"board_laid","board":["1rho","1ghd","2rfs","3gfs","2red","3peo","3rfs","3pfd","1phs","2peo","2pfd","2gho"],"cause":"refill"}]','ae65271523dd5e68','m60');
INSERT INTO "changes" VALUES('XLKJRF',18,1.79852231537784743313e+09,'[{"at":1798522315.3778474,"type":"taken","seat":0,"cards":["1rho","1ghd","1phs"]},{"at":1798522315.3778474,"type":"board_laid","board":["3rhs","2gfs","2rfs","3gfs","2red","3peo","3rfs","3pfd","1rfo","2peo","2pfd","2gho"],"cause":"refill"}]','ae65271523dd5e68','m61');
INSERT INTO "changes" VALUES('XLKJRF',19,1.79852231538287425042e+09,'[{"at":1798522315.3828743,"type":"taken","seat":0,"cards":["3rhs","2red","1rfo"]},{"at":1798522315.3828743,"type":"board_laid","board":["1pho","2gfs","2rfs","3gfs","2gfd","3peo","3rfs","3pfd","1gfs","2peo","2pfd","2gho"],"cause":"refill"}]','ae65271523dd5e68','m62');
INSERT INTO "changes" VALUES('XLKJRF',20,1.7985223153860468864e+09,'[{"at":1798522315.386047,"type":"taken","seat":0,"cards":["2gfs","3gfs","1gfs"]},{"at":1798522315.386047,"type":"board_laid","board":["1pho","1rhd","2rfs","3pes","2gfd","3peo","3rfs","3pfd","2gfo","2peo","2pfd","2gho"],"cause":"refill"}]','ae65271523dd5e68','m63');
INSERT INTO "changes" VALUES('XLKJRF',21,1.79852231538872456553e+09,'[{"at":1798522315.3887246,"type":"taken","seat":0,"cards":["1pho","3pes","2pfd"]},{"at":1798522315.3887246,"type":"board_laid","board":["2res","1rhd","2rfs","2rho","2gfd","3peo","3rfs","3pfd","2gfo","2peo","2rhs","2gho"],"cause":"refill"}]','ae65271523dd5e68','m64');
INSERT INTO "changes" VALUES('XLKJRF',22,1.79852231539210844044e+09,'[{"at":1798522315.3921084,"type":"taken","seat":0,"cards":["2res","2rfs","2rhs"]},{"at":1798522315.3921084,"type":"board_laid","board":["1phd","1rhd","1ges","2rho","2gfd","3peo","3rfs","3pfd","2gfo","2peo","1red","2gho"],"cause":"refill"}]','ae65271523dd5e68','m65');
INSERT INTO "changes" VALUES('XLKJRF',23,1.79852231539693140985e+09,'[{"at":1798522315.3969314,"type":"taken","seat":0,"cards":["1ges","2rho","3pfd"]},{"at":1798522315.3969314,"type":"board_laid","board":["1phd","1rhd","3ges","3geo","2gfd","3peo","3rfs","3phs","2gfo","2peo","1red","2gho"],"cause":"refill"}]','ae65271523dd5e68','m66');
INSERT INTO "changes" VALUES('XLKJRF',24,1.7985223154005250931e+09,'[{"at":1798522315.400525,"type":"taken","seat":0,"cards":["1rhd","3phs","2gho"]},{"at":1798522315.400525,"type":"board_laid","board":["1phd","3gho","3ges","3geo","2gfd","3peo","3rfs","3gfo","2gfo","2peo","1red","1pfs"],"cause":"refill"}]','ae65271523dd5e68','m67');
INSERT INTO "changes" VALUES('XLKJRF',25,1.79852231540342593196e+09,'[{"at":1798522315.403426,"type":"taken","seat":0,"cards":["3gho","3geo","3gfo"]},{"at":1798522315.403426,"type":"board_laid","board":["1phd","3pho","3ges","1rfs","2gfd","3peo","3rfs","2phd","2gfo","2peo","1red","1pfs"],"cause":"refill"}]','ae65271523dd5e68','m68');
INSERT INTO "changes" VALUES('XLKJRF',26,1.79852231540602779382e+09,'[{"at":1798522315.4060278,"type":"taken","seat":0,"cards":["3ges","2peo","1red"]},{"at":1798522315.4060278,"type":"board_laid","board":["1phd","3pho","1ped","1rfs","2gfd","3peo","3rfs","2phd","2gfo","3ped","1res","1pfs"],"cause":"refill"}]','ae65271523dd5e68','m69');
INSERT INTO "changes" VALUES('XLKJRF',27,1.79852231540851116185e+09,'[{"at":1798522315.4085112,"type":"taken","seat":0,"cards":["3pho","2gfd","1res"]},{"at":1798522315.4085112,"type":"board_laid","board":["1phd","3rfd","1ped","1rfs","1geo","3peo","3rfs","2phd","2gfo","3ped","3ged","1pfs"],"cause":"refill"}]','ae65271523dd5e68','m70');
INSERT INTO "changes" VALUES('XLKJRF',28,1.79852231541203951836e+09,'[{"at":1798522315.4120395,"type":"taken","seat":0,"cards":["1phd","1rfs","1geo"]},{"at":1798522315.4120395,"type":"board_laid","board":[null,"3rfd","1ped",null,null,"3peo","3rfs","2phd","2gfo","3ped","3ged","1pfs"],"cause":"refill"}]','ae65271523dd5e68','m71');
INSERT INTO "changes" VALUES('XLKJRF',29,1.79852231541455483436e+09,'[{"at":1798522315.4145548,"type":"taken","seat":0,"cards":["3rfd","2gfo","1pfs"]},{"at":1798522315.4145548,"type":"board_laid","board":[null,null,"1ped",null,null,"3peo","3rfs","2phd",null,"3ped","3ged",null],"cause":"refill"},{"at":1798522315.4145548,"type":"deal_ended","sets_left":0},{"at":1798522315.4145548,"type":"finished","winners":[0],"early":false,"clean_time":false}]','ae65271523dd5e68','m72');
INSERT INTO "changes" VALUES('RLWTTF',1,1.79852231542769885061e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('RLWTTF',2,1.79852231543108367914e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('RLWTTF',3,1.79852231543444585799e+09,'[{"at":1798522315.4344459,"type":"started","options":{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"rounds":3,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":false,"winnable":true,"reveal":true,"daily":null},"seats":2,"seed":"a"},{"at":1798522315.4344459,"type":"round_dealt","dealer":1,"hands":[["l","i","o"],["cl","a","a"]],"turned_up":"d","deck":["a","j","a","e","a","f","o","u","w","c","v","t","h","y","r","c","qu","n","u","z","e","t","x","f","q","e","s","a","i","s","a","a","g","th","th","r","in","er","e","o","n","l","n","in","i","r","i","y","k","v","p","s","m","p","m","h","r","o","o","e","o","g","l","u","l","e","d","g","y","q","z","x","i","r","i","t","i","o","t","cl","d","s","er","e","b","b","e","n","a","e","w","d","o","y","t","j","e","n","qu","u","e","u","a","e","t","g","u","r","n","i","k"]},{"at":1798522315.4344459,"type":"turn_begun","seat":0,"until":null}]',NULL,NULL);
INSERT INTO "changes" VALUES('RLWTTF',4,1.79852231544555854793e+09,'[{"at":1798522315.4455585,"type":"drew","source":"deck","card":"a"}]','768d648d555c2422','m73');
INSERT INTO "changes" VALUES('RLWTTF',5,1.79852231545288133614e+09,'[{"at":1798522315.4528813,"type":"discarded","card":"a","words":[["o","i","l"]],"timed_out":false},{"at":1798522315.4528813,"type":"turn_begun","seat":1,"until":null}]','768d648d555c2422','m74');
INSERT INTO "changes" VALUES('RLWTTF',6,1.79852231545738983154e+09,'[{"at":1798522315.4573898,"type":"drew","source":"deck","card":"j"}]','8c1463bd52c423c8','m75');
INSERT INTO "changes" VALUES('RLWTTF',7,1.79852231546173977859e+09,'[{"at":1798522315.4617398,"type":"discarded","card":"j","words":[],"timed_out":false},{"at":1798522315.4617398,"type":"round_scored","score":{"lines":[{"words":[["o","i","l"]],"struck":[],"unused":[],"cards":7,"bonus":20,"lost":0,"score":27,"withstood":[],"challenged_in_vain":[],"timed_out":false},{"words":[],"struck":[],"unused":["cl","a","a"],"cards":-14,"bonus":0,"lost":0,"score":-14,"withstood":[],"challenged_in_vain":[],"timed_out":false}],"most_words":{"winner":0,"best":1,"leaders":[0]},"longest_word":{"winner":0,"best":3,"leaders":[0]},"challenges":[]}}]','8c1463bd52c423c8','m76');
INSERT INTO "changes" VALUES('RLWTTF',8,1.79852231546779775615e+09,'[{"at":1798522315.4677978,"type":"readied","seat":0}]','768d648d555c2422','m77');
INSERT INTO "changes" VALUES('RLWTTF',9,1.79852231547175502772e+09,'[{"at":1798522315.471755,"type":"readied","seat":1},{"at":1798522315.471755,"type":"round_dealt","dealer":0,"hands":[["a","u","e","d"],["l","i","cl","v"]],"turned_up":"s","deck":["o","t","e","e","l","th","t","a","l","a","l","n","t","i","d","g","z","e","s","a","g","d","y","v","n","r","b","a","o","s","t","r","w","s","t","r","er","o","e","e","z","qu","a","y","m","g","er","e","r","x","j","i","k","o","u","in","p","u","o","u","c","a","e","e","q","e","o","i","i","g","c","in","n","n","x","j","r","o","f","m","f","i","r","a","b","t","e","u","p","y","u","w","n","h","n","k","e","h","y","th","i","q","cl","i","a","o","qu","a","d"]},{"at":1798522315.471755,"type":"turn_begun","seat":1,"until":null}]','8c1463bd52c423c8','m78');
INSERT INTO "changes" VALUES('RLWTTF',10,1.79852231547549390794e+09,'[{"at":1798522315.475494,"type":"drew","source":"deck","card":"o"}]','8c1463bd52c423c8','m79');
INSERT INTO "changes" VALUES('RLWTTF',11,1.79852231547973775861e+09,'[{"at":1798522315.4797378,"type":"discarded","card":"v","words":null,"timed_out":false},{"at":1798522315.4797378,"type":"turn_begun","seat":0,"until":null}]','8c1463bd52c423c8','m80');
INSERT INTO "changes" VALUES('RLWTTF',12,1.79852231548556160925e+09,'[{"at":1798522315.4855616,"type":"drew","source":"deck","card":"t"}]','768d648d555c2422','m81');
INSERT INTO "changes" VALUES('RLWTTF',13,1.79852231549428987497e+09,'[{"at":1798522315.4942899,"type":"discarded","card":"u","words":[["d","a","t","e"]],"timed_out":false},{"at":1798522315.4942899,"type":"turn_begun","seat":1,"until":null}]','768d648d555c2422','m82');
INSERT INTO "changes" VALUES('RLWTTF',14,1.79852231550069022181e+09,'[{"at":1798522315.5006902,"type":"drew","source":"deck","card":"e"}]','8c1463bd52c423c8','m83');
INSERT INTO "changes" VALUES('RLWTTF',15,1798522315.51046,'[{"at":1798522315.51046,"type":"discarded","card":"cl","words":[["l","i","e"]],"timed_out":false},{"at":1798522315.51046,"type":"round_scored","score":{"lines":[{"words":[["d","a","t","e"]],"struck":[],"unused":[],"cards":12,"bonus":10,"lost":0,"score":22,"withstood":[],"challenged_in_vain":[],"timed_out":false},{"words":[["l","i","e"]],"struck":[],"unused":["o"],"cards":5,"bonus":0,"lost":0,"score":5,"withstood":[],"challenged_in_vain":[],"timed_out":false}],"most_words":{"winner":null,"best":1,"leaders":[0,1]},"longest_word":{"winner":0,"best":4,"leaders":[0]},"challenges":[]}}]','8c1463bd52c423c8','m84');
INSERT INTO "changes" VALUES('RLWTTF',16,1.79852231551641631129e+09,'[{"at":1798522315.5164163,"type":"readied","seat":0}]','768d648d555c2422','m85');
INSERT INTO "changes" VALUES('RLWTTF',17,1.79852231552140855793e+09,'[{"at":1798522315.5214086,"type":"readied","seat":1},{"at":1798522315.5214086,"type":"round_dealt","dealer":1,"hands":[["e","o","e","t","n"],["o","i","cl","g","i"]],"turned_up":"e","deck":["u","f","b","l","a","p","z","b","f","i","cl","u","s","e","e","l","o","u","g","th","x","n","r","d","y","d","n","qu","n","er","th","z","y","u","s","w","a","a","y","h","t","v","k","n","e","r","i","t","a","c","t","j","a","e","m","q","k","v","o","o","qu","r","g","i","e","i","h","l","in","j","a","e","y","a","c","er","a","m","r","r","s","a","o","x","d","i","s","r","u","q","e","u","w","g","t","p","e","l","o","in","n","t","o","a","i","e","d"]},{"at":1798522315.5214086,"type":"turn_begun","seat":0,"until":null}]','8c1463bd52c423c8','m86');
INSERT INTO "changes" VALUES('RLWTTF',18,1.79852231552897667884e+09,'[{"at":1798522315.5289767,"type":"drew","source":"deck","card":"u"}]','768d648d555c2422','m87');
INSERT INTO "changes" VALUES('RLWTTF',19,1.79852231553536677358e+09,'[{"at":1798522315.5353668,"type":"discarded","card":"o","words":null,"timed_out":false},{"at":1798522315.5353668,"type":"turn_begun","seat":1,"until":null}]','768d648d555c2422','m88');
INSERT INTO "changes" VALUES('RLWTTF',20,1.79852231553899717325e+09,'[{"at":1798522315.5389972,"type":"drew","source":"deck","card":"f"}]','8c1463bd52c423c8','m89');
INSERT INTO "changes" VALUES('RLWTTF',21,1.7985223155431032181e+09,'[{"at":1798522315.5431032,"type":"discarded","card":"cl","words":null,"timed_out":false},{"at":1798522315.5431032,"type":"turn_begun","seat":0,"until":null}]','8c1463bd52c423c8','m90');
INSERT INTO "changes" VALUES('RLWTTF',22,1.79852231554669547081e+09,'[{"at":1798522315.5466955,"type":"drew","source":"deck","card":"b"}]','768d648d555c2422','m91');
INSERT INTO "changes" VALUES('RLWTTF',23,1.79852231555152630802e+09,'[{"at":1798522315.5515263,"type":"discarded","card":"e","words":[["n","u","t"],["b","e"]],"timed_out":false},{"at":1798522315.5515263,"type":"turn_begun","seat":1,"until":null}]','768d648d555c2422','m92');
INSERT INTO "changes" VALUES('RLWTTF',24,1.7985223155559666156e+09,'[{"at":1798522315.5559666,"type":"drew","source":"deck","card":"l"}]','8c1463bd52c423c8','m93');
INSERT INTO "changes" VALUES('RLWTTF',25,1.79852231556009435654e+09,'[{"at":1798522315.5600944,"type":"discarded","card":"i","words":[["l","o","g"],["i","f"]],"timed_out":false},{"at":1798522315.5600944,"type":"round_scored","score":{"lines":[{"words":[["n","u","t"],["b","e"]],"struck":[],"unused":[],"cards":22,"bonus":0,"lost":0,"score":22,"withstood":[],"challenged_in_vain":[],"timed_out":false},{"words":[["l","o","g"],["i","f"]],"struck":[],"unused":[],"cards":19,"bonus":0,"lost":0,"score":19,"withstood":[],"challenged_in_vain":[],"timed_out":false}],"most_words":{"winner":null,"best":2,"leaders":[0,1]},"longest_word":{"winner":null,"best":3,"leaders":[0,1]},"challenges":[]}},{"at":1798522315.5600944,"type":"finished","winners":[0],"early":false}]','8c1463bd52c423c8','m94');
INSERT INTO "changes" VALUES('RLWTTF',26,1.79852231728184437748e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('XKJQCF',1,1.79852231730395746229e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('XKJQCF',2,1.79852231730772542956e+09,'[]',NULL,NULL);
INSERT INTO "changes" VALUES('XKJQCF',3,1.7985223173116953373e+09,'[{"at":1798522317.3116953,"type":"started","options":{"mode":"easy","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false},"seats":2,"seed":"ffb1730f611d4a4f4fcd4546f6358a18"},{"at":1798522317.3116953,"type":"deal_begun","dealer":0,"deck":["3pfd","3rfo","1gfd","1rfo","1gfo","3gfs","2rfo","2rfs","3rfd","1gfs","2gfs","2rfd","2gfd","3pfo","3pfs","2pfs","1pfo","2pfd","3gfd","1rfs","3gfo","3rfs","1pfs","1pfd","1rfd","2gfo","2pfo"]},{"at":1798522317.3116953,"type":"board_laid","board":["3pfd","3rfo","1gfd","1rfo","1gfo","3gfs","2rfo","2rfs","3rfd","1gfs","2gfs","2rfd"],"cause":"deal"}]',NULL,NULL);
INSERT INTO "changes" VALUES('XKJQCF',4,1.79852231731804084778e+09,'[{"at":1798522317.3180408,"type":"taken","seat":0,"cards":["3pfd","3rfo","3gfs"]},{"at":1798522317.3180408,"type":"board_laid","board":["2gfd","3pfo","1gfd","1rfo","1gfo","3pfs","2rfo","2rfs","3rfd","1gfs","2gfs","2rfd"],"cause":"refill"}]','5a2e7577e458d7a7','m95');
INSERT INTO "changes" VALUES('XKJQCF',5,1.79852231732178354265e+09,'[{"at":1798522317.3217835,"type":"taken","seat":0,"cards":["2gfd","1rfo","3pfs"]},{"at":1798522317.3217835,"type":"board_laid","board":["2pfs","3pfo","1gfd","1pfo","1gfo","2pfd","2rfo","2rfs","3rfd","1gfs","2gfs","2rfd"],"cause":"refill"}]','5a2e7577e458d7a7','m96');
INSERT INTO "changes" VALUES('XKJQCF',6,1.79852231732519841195e+09,'[{"at":1798522317.3251984,"type":"taken","seat":0,"cards":["2pfs","1gfo","3rfd"]},{"at":1798522317.3251984,"type":"board_laid","board":["3gfd","3pfo","1gfd","1pfo","1rfs","2pfd","2rfo","2rfs","3gfo","1gfs","2gfs","2rfd"],"cause":"refill"}]','5a2e7577e458d7a7','m97');
INSERT INTO "changes" VALUES('XKJQCF',7,1.79852231732851791387e+09,'[{"at":1798522317.328518,"type":"taken","seat":0,"cards":["3gfd","1pfo","2rfs"]},{"at":1798522317.328518,"type":"board_laid","board":["3rfs","3pfo","1gfd","1pfs","1rfs","2pfd","2rfo","1pfd","3gfo","1gfs","2gfs","2rfd"],"cause":"refill"}]','5a2e7577e458d7a7','m98');
INSERT INTO "changes" VALUES('XKJQCF',8,1.79852231733321666715e+09,'[{"at":1798522317.3332167,"type":"taken","seat":0,"cards":["3rfs","1pfs","2gfs"]},{"at":1798522317.3332167,"type":"board_laid","board":["1rfd","3pfo","1gfd","2gfo","1rfs","2pfd","2rfo","1pfd","3gfo","1gfs","2pfo","2rfd"],"cause":"refill"}]','5a2e7577e458d7a7','m99');
INSERT INTO "changes" VALUES('XKJQCF',9,1.79852231733731126781e+09,'[{"at":1798522317.3373113,"type":"taken","seat":0,"cards":["1rfd","1gfd","1pfd"]},{"at":1798522317.3373113,"type":"board_laid","board":[null,"3pfo",null,"2gfo","1rfs","2pfd","2rfo",null,"3gfo","1gfs","2pfo","2rfd"],"cause":"refill"}]','5a2e7577e458d7a7','m100');
INSERT INTO "changes" VALUES('XKJQCF',10,1.79852231734089660643e+09,'[{"at":1798522317.3408966,"type":"taken","seat":0,"cards":["3pfo","1gfs","2rfd"]},{"at":1798522317.3408966,"type":"board_laid","board":[null,null,null,"2gfo","1rfs","2pfd","2rfo",null,"3gfo",null,"2pfo",null],"cause":"refill"}]','5a2e7577e458d7a7','m101');
INSERT INTO "changes" VALUES('XKJQCF',11,1.79852231734403681748e+09,'[{"at":1798522317.3440368,"type":"taken","seat":0,"cards":["2gfo","2rfo","2pfo"]},{"at":1798522317.3440368,"type":"board_laid","board":[null,null,null,null,"1rfs","2pfd",null,null,"3gfo",null,null,null],"cause":"refill"}]','5a2e7577e458d7a7','m102');
INSERT INTO "changes" VALUES('XKJQCF',12,1.79852231734709143637e+09,'[{"at":1798522317.3470914,"type":"taken","seat":0,"cards":["1rfs","2pfd","3gfo"]},{"at":1798522317.3470914,"type":"board_laid","board":[null,null,null,null,null,null,null,null,null,null,null,null],"cause":"refill"},{"at":1798522317.3470914,"type":"deal_ended","sets_left":0},{"at":1798522317.3470914,"type":"finished","winners":[0],"early":false,"clean_time":false}]','5a2e7577e458d7a7','m103');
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
	entered BOOLEAN NOT NULL, 
	PRIMARY KEY (club, round, game, position), 
	FOREIGN KEY(club) REFERENCES clubs (code) ON DELETE CASCADE
);
INSERT INTO "club_entries" VALUES('ZWMXMW',1,1,0,'a056d5958dc24813','KM4WJ6',NULL,'playing',NULL,NULL,NULL,0);
INSERT INTO "club_entries" VALUES('ZWMXMW',1,1,1,'da4ab6ed9c377923','KM4WJ6',NULL,'playing',NULL,NULL,NULL,0);
INSERT INTO "club_entries" VALUES('ZM3FS4',1,3,0,'493ffa54d08e9351',NULL,NULL,'bye',NULL,NULL,NULL,0);
INSERT INTO "club_entries" VALUES('ZM3FS4',1,1,0,'fc9d889bd825c5f7',NULL,NULL,'played',2,69,NULL,1);
INSERT INTO "club_entries" VALUES('ZM3FS4',1,1,1,'37f310dad0245b51',NULL,NULL,'played',1,71,NULL,1);
INSERT INTO "club_entries" VALUES('ZM3FS4',1,2,0,'1fc3b888c1ee4100',NULL,NULL,'played',2,67,NULL,1);
INSERT INTO "club_entries" VALUES('ZM3FS4',1,2,1,'795c2b8eab6fccdc',NULL,NULL,'played',1,70,NULL,1);
INSERT INTO "club_entries" VALUES('ZM3FS4',2,3,0,'1fc3b888c1ee4100',NULL,NULL,'bye',NULL,NULL,NULL,0);
INSERT INTO "club_entries" VALUES('ZM3FS4',2,1,0,'37f310dad0245b51',NULL,NULL,'played',1,71,NULL,1);
INSERT INTO "club_entries" VALUES('ZM3FS4',2,1,1,'493ffa54d08e9351',NULL,NULL,'played',2,68,NULL,1);
INSERT INTO "club_entries" VALUES('ZM3FS4',2,2,0,'795c2b8eab6fccdc',NULL,NULL,'played',1,70,NULL,1);
INSERT INTO "club_entries" VALUES('ZM3FS4',2,2,1,'fc9d889bd825c5f7',NULL,NULL,'played',2,69,NULL,1);
INSERT INTO "club_entries" VALUES('ZM3FS4',3,1,0,'37f310dad0245b51',NULL,1,'played',1,71,NULL,1);
INSERT INTO "club_entries" VALUES('ZM3FS4',3,1,1,'795c2b8eab6fccdc',NULL,2,'played',2,70,NULL,1);
CREATE TABLE club_events (
	club TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	season INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	named_by TEXT, 
	ended BOOLEAN NOT NULL, 
	PRIMARY KEY (club, number), 
	FOREIGN KEY(club) REFERENCES clubs (code) ON DELETE CASCADE
);
INSERT INTO "club_events" VALUES('ZWMXMW',1,1,'',NULL,0);
INSERT INTO "club_events" VALUES('ZM3FS4',1,1,'',NULL,0);
CREATE TABLE club_members (
	club TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	status TEXT NOT NULL, 
	leader BOOLEAN NOT NULL, 
	name TEXT NOT NULL, 
	named_by TEXT, 
	may_get_card BOOLEAN NOT NULL, 
	card TEXT, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (club, player_id), 
	FOREIGN KEY(club) REFERENCES clubs (code) ON DELETE CASCADE
);
INSERT INTO "club_members" VALUES('ZWMXMW','ccb3541f877591c3','benched',1,'',NULL,0,NULL,0.0);
INSERT INTO "club_members" VALUES('ZWMXMW','a056d5958dc24813','playing',0,'',NULL,0,NULL,0.0);
INSERT INTO "club_members" VALUES('ZWMXMW','da4ab6ed9c377923','playing',0,'',NULL,0,NULL,0.0);
INSERT INTO "club_members" VALUES('ZM3FS4','1a987060db10f565','benched',1,'',NULL,0,NULL,0.0);
INSERT INTO "club_members" VALUES('ZM3FS4','1fc3b888c1ee4100','playing',0,'',NULL,0,NULL,0.0);
INSERT INTO "club_members" VALUES('ZM3FS4','493ffa54d08e9351','playing',0,'',NULL,0,NULL,0.0);
INSERT INTO "club_members" VALUES('ZM3FS4','fc9d889bd825c5f7','playing',0,'',NULL,0,NULL,0.0);
INSERT INTO "club_members" VALUES('ZM3FS4','795c2b8eab6fccdc','playing',0,'',NULL,0,NULL,0.0);
INSERT INTO "club_members" VALUES('ZM3FS4','37f310dad0245b51','playing',0,'',NULL,0,NULL,0.0);
INSERT INTO "club_members" VALUES('ZM3FS4','6f7fecaf51a0f3c0','benched',0,'Hal','1a987060db10f565',1,'4e2a15c4fd93ddf0de89ce401756637e8cd169aca16c8b398963c8f7361c6df0',0.0);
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
	"key" TEXT, 
	PRIMARY KEY (club, id), 
	FOREIGN KEY(club) REFERENCES clubs (code) ON DELETE CASCADE
);
INSERT INTO "club_rounds" VALUES('ZWMXMW',1,'online',1,1,1,'set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}',2,'random',0,1.79852231484696412086e+09,NULL);
INSERT INTO "club_rounds" VALUES('ZM3FS4',1,'real_cards',1,1,1,'set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}',2,'swiss',0,1.79852231512295675274e+09,NULL);
INSERT INTO "club_rounds" VALUES('ZM3FS4',2,'real_cards',1,1,2,'set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}',2,'swiss',0,1.79852231519585585594e+09,NULL);
INSERT INTO "club_rounds" VALUES('ZM3FS4',3,'real_cards',1,1,3,'set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}',2,'knockout',1,1.79852231526559019087e+09,NULL);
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
INSERT INTO "club_words" VALUES('ZM3FS4','quiddler','tercetish','allowed','1a987060db10f565',1.79852231504606962205e+09);
INSERT INTO "club_words" VALUES('ZM3FS4','quiddler','qi','banned','1a987060db10f565',1.79852231505996084217e+09);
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
	used_at DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "clubs" VALUES('ZWMXMW',1.79852231473735427852e+09,'set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}',2,'random',NULL,'','ccb3541f877591c3',0,1,'{}',0,1,1,4,1.79852231484729981427e+09);
INSERT INTO "clubs" VALUES('ZM3FS4',1.79852231490350031846e+09,'set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}',2,'knockout',2,'Thursdays','1a987060db10f565',0,1,'{}',0,1,3,24,1.79852231528817415239e+09);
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
CREATE TABLE invitations (
	id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	inviter_id TEXT, 
	kind TEXT NOT NULL, 
	made_at DOUBLE NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	uses INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE listings (
	code TEXT NOT NULL, 
	until DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
CREATE TABLE mailboxes (
	player_id TEXT NOT NULL, 
	address TEXT NOT NULL, 
	confirmed BOOLEAN NOT NULL, 
	asked_at DOUBLE NOT NULL, 
	confirm_key TEXT NOT NULL, 
	unsubscribe_key TEXT NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "mailboxes" VALUES('ae65271523dd5e68','slow@example.org',1,1.79852231561301231389e+09,'8cmymT8iwkkkDeWQW45M_YpTHpUEJr5G','bLzB866C7cyv-242TiEYg3GnxOOWQ8lL');
CREATE TABLE messages (
	code TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	player_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (code, seq), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "messages" VALUES('6RWKFL',4,'ccb3541f877591c3','Good luck');
CREATE TABLE operator_keys (
	digest TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "operator_keys" VALUES('fab944be2df49c2e05bd0503dcb8660378be6d07ca9fc9c8689125338e8e4080','session',1.79852591725040388114e+09);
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
CREATE TABLE personal_links (
	player_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	made_at DOUBLE NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "personal_links" VALUES('ae65271523dd5e68','a08a4aef0b9fa1f8b6ca6dcef7ee36378aa877202062aded4fcf8fbc1a66dff0',1.79852231642852067945e+09);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, deleted BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('b2338739010ffb94','Ann',0);
INSERT INTO "players" VALUES('ccb3541f877591c3','Ben',0);
INSERT INTO "players" VALUES('a056d5958dc24813','Pupil 0',0);
INSERT INTO "players" VALUES('da4ab6ed9c377923','Pupil 1',0);
INSERT INTO "players" VALUES('1a987060db10f565','Leader',0);
INSERT INTO "players" VALUES('1fc3b888c1ee4100','Cat',0);
INSERT INTO "players" VALUES('493ffa54d08e9351','Dev',0);
INSERT INTO "players" VALUES('fc9d889bd825c5f7','Eve',0);
INSERT INTO "players" VALUES('795c2b8eab6fccdc','Flo',0);
INSERT INTO "players" VALUES('37f310dad0245b51','Gus',0);
INSERT INTO "players" VALUES('6f7fecaf51a0f3c0','Hal',0);
INSERT INTO "players" VALUES('ae65271523dd5e68','Player 0',0);
INSERT INTO "players" VALUES('768d648d555c2422','Renamed',0);
INSERT INTO "players" VALUES('8c1463bd52c423c8','Player 1',0);
INSERT INTO "players" VALUES('5a2e7577e458d7a7','Player 0',0);
INSERT INTO "players" VALUES('6f54aa7fff99ab76','Player 1',0);
CREATE TABLE practice (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	schedule JSON NOT NULL, 
	PRIMARY KEY (player_id, game)
);
INSERT INTO "practice" VALUES('ae65271523dd5e68','set','{"exercises":[{"id":"5dc0c26513224b9f","position":{"board":["2geo","2pfo","3ghs","2ges","2ghs","1peo","1gho","2phs","3phd","1reo","1gfo","1pfo"]},"cost":6.0,"quick_seconds":4.0,"added_at":1798522315.5655398,"due_at":1798522315.5655398,"tries":0,"quick_in_a_row":0},{"id":"2280db14bcf138c6","position":{"board":["2geo","2pfo","3ghs","2ges","2ghs","1peo","1ged","2phs","3phd","3pfs","1gfo","1pes"]},"cost":6.0,"quick_seconds":4.0,"added_at":1798522315.5655398,"due_at":1798522315.5655398,"tries":0,"quick_in_a_row":0}],"retired":0,"games_read":["XLKJRF"]}');
INSERT INTO "practice" VALUES('768d648d555c2422','quiddler','{"exercises":[{"id":"c81e02068e024c1b","position":{"hand":["e","o","e","t","n","u"],"dictionary":"full","family":false,"words":[["t","e","e"],["n","o"]],"discard":"u"},"cost":14.0,"quick_seconds":36.0,"added_at":1798522315.5945196,"due_at":1798522315.5945196,"tries":0,"quick_in_a_row":0}],"retired":0,"games_read":["RLWTTF"]}');
CREATE TABLE push_keys (
	id INTEGER NOT NULL, 
	private TEXT NOT NULL, 
	public TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE ratings (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	rating INTEGER NOT NULL, 
	games INTEGER NOT NULL, rated_at DOUBLE, 
	PRIMARY KEY (player_id, game, mode)
);
INSERT INTO "ratings" VALUES('b2338739010ffb94','set','easy',2.76353894931404973087e+01,8.06590141354368,1138,1,1.79852231369037032131e+09);
INSERT INTO "ratings" VALUES('ccb3541f877591c3','set','easy',2.23646105068595026912e+01,8.06590141354368,927,1,1.79852231369037032131e+09);
INSERT INTO "ratings" VALUES('b2338739010ffb94','quiddler','classic',2.23646105068595026912e+01,8.06590141354368,927,1,1.79852231380423378944e+09);
INSERT INTO "ratings" VALUES('ccb3541f877591c3','quiddler','classic',2.76353894931404973087e+01,8.06590141354368,1138,1,1.79852231380423378944e+09);
INSERT INTO "ratings" VALUES('b2338739010ffb94','set','ultra-chain',2.23646105068595026912e+01,8.06590141354368,927,1,1.79852231383686518668e+09);
INSERT INTO "ratings" VALUES('ccb3541f877591c3','set','ultra-chain',2.76353894931404973087e+01,8.06590141354368,1138,1,1.79852231383686518668e+09);
INSERT INTO "ratings" VALUES('b2338739010ffb94','set','puzzle',2.23646105068595026912e+01,8.06590141354368,927,1,1.79852231389848303795e+09);
INSERT INTO "ratings" VALUES('ccb3541f877591c3','set','puzzle',2.76353894931404973087e+01,8.06590141354368,1138,1,1.79852231389848303795e+09);
INSERT INTO "ratings" VALUES('5a2e7577e458d7a7','set','easy',2.76353894931404973087e+01,8.06590141354368,1138,1,1.79852231734709143637e+09);
INSERT INTO "ratings" VALUES('6f54aa7fff99ab76','set','easy',2.23646105068595026912e+01,8.06590141354368,927,1,1.79852231734709143637e+09);
CREATE TABLE refused_challengers (
	player_id TEXT NOT NULL, 
	whom TEXT NOT NULL, 
	PRIMARY KEY (player_id, whom)
);
INSERT INTO "refused_challengers" VALUES('5a2e7577e458d7a7','everyone');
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
	dismissed BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "reports" VALUES('18b6fb945e5c15d880e03b2857c03e22c97647c3018e0b50eed0b095ba0e8e7f','ae65271523dd5e68',1.79852231645459103583e+09,'name','Player 0','768d648d555c2422','768d648d555c2422',NULL,NULL,0);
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
	counts BOOLEAN NOT NULL, why_no_record TEXT, rating_before INTEGER, rating_after INTEGER, 
	PRIMARY KEY (player_id, code)
);
INSERT INTO "results" VALUES('b2338739010ffb94','6RWKFL','set',1.79852231369037032131e+09,'easy/2-seats','points',9.0,1,1,1,NULL,1000,1138);
INSERT INTO "results" VALUES('ccb3541f877591c3','6RWKFL','set',1.79852231369037032131e+09,'easy/2-seats','points',0.0,1,0,1,NULL,1000,927);
INSERT INTO "results" VALUES('b2338739010ffb94','CYJQ3L','quiddler',1.79852231380423378944e+09,'2-rounds/2-seats','points',29.0,1,0,1,NULL,1000,927);
INSERT INTO "results" VALUES('ccb3541f877591c3','CYJQ3L','quiddler',1.79852231380423378944e+09,'2-rounds/2-seats','points',42.0,1,1,1,NULL,1000,1138);
INSERT INTO "results" VALUES('b2338739010ffb94','LLX6TX','set',1.79852231383686518668e+09,'ultra-chain/2-seats','points',1.0,0,0,0,'ended_early',1000,927);
INSERT INTO "results" VALUES('ccb3541f877591c3','LLX6TX','set',1.79852231383686518668e+09,'ultra-chain/2-seats','points',0.0,0,1,0,'ended_early',1000,1138);
INSERT INTO "results" VALUES('b2338739010ffb94','79SFXT','set',1.79852231389848303795e+09,'puzzle/2-seats','points',1.0,0,0,0,'ended_early',1000,927);
INSERT INTO "results" VALUES('ccb3541f877591c3','79SFXT','set',1.79852231389848303795e+09,'puzzle/2-seats','points',0.0,0,1,0,'ended_early',1000,1138);
INSERT INTO "results" VALUES('ae65271523dd5e68','XLKJRF','set',1.79852231541455483436e+09,'classic/1-seat','seconds',0.105,1,0,0,'chosen_deal',NULL,NULL);
INSERT INTO "results" VALUES('768d648d555c2422','RLWTTF','quiddler',1.79852231556009435654e+09,'3-rounds/2-seats','points',71.0,1,1,0,'chosen_deal',NULL,NULL);
INSERT INTO "results" VALUES('8c1463bd52c423c8','RLWTTF','quiddler',1.79852231556009435654e+09,'3-rounds/2-seats','points',10.0,1,0,0,'chosen_deal',NULL,NULL);
INSERT INTO "results" VALUES('5a2e7577e458d7a7','XKJQCF','set',1.79852231734709143637e+09,'easy/2-seats','points',9.0,1,1,1,NULL,1000,1138);
INSERT INTO "results" VALUES('6f54aa7fff99ab76','XKJQCF','set',1.79852231734709143637e+09,'easy/2-seats','points',0.0,1,0,1,NULL,1000,927);
CREATE TABLE rivalries (
	player_id TEXT NOT NULL, 
	rival_id TEXT NOT NULL, 
	ahead INTEGER NOT NULL, 
	level INTEGER NOT NULL, 
	behind INTEGER NOT NULL, 
	PRIMARY KEY (player_id, rival_id)
);
INSERT INTO "rivalries" VALUES('b2338739010ffb94','ccb3541f877591c3',1,0,3);
INSERT INTO "rivalries" VALUES('ccb3541f877591c3','b2338739010ffb94',3,0,1);
INSERT INTO "rivalries" VALUES('768d648d555c2422','8c1463bd52c423c8',1,0,0);
INSERT INTO "rivalries" VALUES('8c1463bd52c423c8','768d648d555c2422',0,0,1);
INSERT INTO "rivalries" VALUES('5a2e7577e458d7a7','6f54aa7fff99ab76',1,0,0);
INSERT INTO "rivalries" VALUES('6f54aa7fff99ab76','5a2e7577e458d7a7',0,0,1);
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
INSERT INTO "seats" VALUES('6RWKFL',0,'Ann','b2338739010ffb94',NULL,0,0,0);
INSERT INTO "seats" VALUES('6RWKFL',1,'Ben','ccb3541f877591c3',NULL,0,0,0);
INSERT INTO "seats" VALUES('CYJQ3L',0,'Ann','b2338739010ffb94',NULL,0,0,0);
INSERT INTO "seats" VALUES('CYJQ3L',1,'Ben','ccb3541f877591c3',NULL,0,0,0);
INSERT INTO "seats" VALUES('J3HYYF',0,'Ann','b2338739010ffb94',NULL,0,0,0);
INSERT INTO "seats" VALUES('J3HYYF',1,'Ben','ccb3541f877591c3',NULL,0,0,0);
INSERT INTO "seats" VALUES('LLX6TX',0,'Ann','b2338739010ffb94',NULL,0,0,0);
INSERT INTO "seats" VALUES('LLX6TX',1,'Ben','ccb3541f877591c3',NULL,0,0,0);
INSERT INTO "seats" VALUES('C7FY9S',0,'Ann','b2338739010ffb94',NULL,0,0,0);
INSERT INTO "seats" VALUES('C7FY9S',1,'Ben','ccb3541f877591c3',NULL,0,0,0);
INSERT INTO "seats" VALUES('79SFXT',0,'Ann','b2338739010ffb94',NULL,0,0,0);
INSERT INTO "seats" VALUES('79SFXT',1,'Ben','ccb3541f877591c3',NULL,0,0,0);
INSERT INTO "seats" VALUES('MH4X6J',0,'Ann','b2338739010ffb94',NULL,0,0,0);
INSERT INTO "seats" VALUES('MH4X6J',1,'Ben','ccb3541f877591c3',NULL,0,0,0);
INSERT INTO "seats" VALUES('WKYFX4',0,'Ann','b2338739010ffb94',NULL,0,0,0);
INSERT INTO "seats" VALUES('9C6MM3',0,'Ann','b2338739010ffb94',NULL,0,0,0);
INSERT INTO "seats" VALUES('FRWWKS',0,'Ann','b2338739010ffb94',NULL,0,0,0);
INSERT INTO "seats" VALUES('XJHJTY',0,'Ann','b2338739010ffb94',NULL,0,0,0);
INSERT INTO "seats" VALUES('SMS7WL',0,'Ann','b2338739010ffb94',NULL,0,0,0);
INSERT INTO "seats" VALUES('SMS7WL',1,'Ben','ccb3541f877591c3',NULL,0,0,0);
INSERT INTO "seats" VALUES('49K3WL',0,'Ann','b2338739010ffb94',NULL,0,0,0);
INSERT INTO "seats" VALUES('49K3WL',1,'Ben','ccb3541f877591c3',NULL,0,0,0);
INSERT INTO "seats" VALUES('6SWMJY',0,'Ann','b2338739010ffb94',NULL,0,0,0);
INSERT INTO "seats" VALUES('RX77TQ',0,'Ann','b2338739010ffb94',NULL,0,0,0);
INSERT INTO "seats" VALUES('FR493W',0,'Ann','b2338739010ffb94',NULL,0,0,0);
INSERT INTO "seats" VALUES('37Q4LS',0,'Ann','b2338739010ffb94',NULL,0,0,0);
INSERT INTO "seats" VALUES('KM4WJ6',0,'Pupil 0','a056d5958dc24813',NULL,0,0,0);
INSERT INTO "seats" VALUES('KM4WJ6',1,'Pupil 1','da4ab6ed9c377923',NULL,0,0,0);
INSERT INTO "seats" VALUES('XLKJRF',0,'Player 0','ae65271523dd5e68',NULL,0,0,0);
INSERT INTO "seats" VALUES('RLWTTF',0,'Renamed','768d648d555c2422',NULL,0,0,0);
INSERT INTO "seats" VALUES('RLWTTF',1,'Player 1','8c1463bd52c423c8',NULL,0,0,0);
INSERT INTO "seats" VALUES('XKJQCF',0,'Player 0','5a2e7577e458d7a7',NULL,0,0,0);
INSERT INTO "seats" VALUES('XKJQCF',1,'Player 1','6f54aa7fff99ab76',NULL,0,0,0);
CREATE TABLE set_aside (
	kind TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	text TEXT NOT NULL
);
CREATE TABLE subscriptions (
	device TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	service TEXT NOT NULL, 
	endpoint TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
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
	rematch TEXT, awaited JSON DEFAULT '[]' NOT NULL, day TEXT, title TEXT DEFAULT '' NOT NULL, public BOOLEAN DEFAULT 0 NOT NULL, locked BOOLEAN DEFAULT 0 NOT NULL, barred JSON DEFAULT '[]' NOT NULL, classroom TEXT, wake_at DOUBLE, silenced JSON DEFAULT '[]' NOT NULL, stakes JSON, to_beat JSON, opening_key TEXT, awaited_since JSON DEFAULT '{}' NOT NULL, reminded JSON DEFAULT '[]' NOT NULL, club TEXT, "match" JSON, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('6RWKFL','set','{"mode":"easy","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}','53c5fbc449e4c54c35482940562fa32c',0,'b2338739010ffb94',1.79852231360809636118e+09,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,NULL,'[]','{"why_not_rated":null,"rated":{"0":"b2338739010ffb94","1":"ccb3541f877591c3"},"last":[],"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"pause_overruled":false,"stopped":false,"never_played":false}','null',NULL,'{}','[]',NULL,'null');
INSERT INTO "tables" VALUES('CYJQ3L','quiddler','{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"rounds":2,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":false,"winnable":true,"reveal":true,"daily":null}','1e93449848561e5cdc72982ae7f49dfe',0,'b2338739010ffb94',1.79852231362699961658e+09,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,NULL,'[]','{"why_not_rated":null,"rated":{"0":"b2338739010ffb94","1":"ccb3541f877591c3"},"last":[],"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"pause_overruled":false,"stopped":false,"never_played":false}','null',NULL,'{}','[]',NULL,'null');
INSERT INTO "tables" VALUES('J3HYYF','set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}','8ea92cbdcc4f1396a56ff1d689f624ee',0,'b2338739010ffb94',1.79852231381057524684e+09,'waiting',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,NULL,'[]','null','null',NULL,'{}','[]',NULL,'null');
INSERT INTO "tables" VALUES('LLX6TX','set','{"mode":"ultra-chain","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}','fca310fd9f82575c594418b2990f2063',0,'b2338739010ffb94',1.79852231381831049921e+09,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,NULL,'[]','{"why_not_rated":null,"rated":{"0":"b2338739010ffb94","1":"ccb3541f877591c3"},"last":[0],"spared":[1],"proposal":null,"proposal_refused_at":null,"paused_at":null,"pause_overruled":false,"stopped":true,"never_played":false}','null',NULL,'{}','[]',NULL,'null');
INSERT INTO "tables" VALUES('C7FY9S','set','{"mode":"ultra-chain","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}','6c5b70be9a457e86fe58fd5aeaa0d901',0,'b2338739010ffb94',1.79852231384250712395e+09,'playing',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,NULL,'[]','{"why_not_rated":null,"rated":{"0":"b2338739010ffb94","1":"ccb3541f877591c3"},"last":[],"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"pause_overruled":false,"stopped":false,"never_played":false}','null',NULL,'{}','[]',NULL,'null');
INSERT INTO "tables" VALUES('79SFXT','set','{"mode":"puzzle","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}','c8eec102f4b981db4a9bb195c356bc2c',0,'b2338739010ffb94',1.79852231386924052243e+09,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,NULL,'[]','{"why_not_rated":null,"rated":{"0":"b2338739010ffb94","1":"ccb3541f877591c3"},"last":[0],"spared":[1],"proposal":null,"proposal_refused_at":null,"paused_at":null,"pause_overruled":false,"stopped":true,"never_played":false}','null',NULL,'{}','[]',NULL,'null');
INSERT INTO "tables" VALUES('MH4X6J','set','{"mode":"puzzle","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}','dc5b1ab02067fe4d77658d96264d13e9',0,'b2338739010ffb94',1.7985223139041652679e+09,'playing',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,NULL,'[]','{"why_not_rated":null,"rated":{"0":"b2338739010ffb94","1":"ccb3541f877591c3"},"last":[],"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"pause_overruled":false,"stopped":false,"never_played":false}','null',NULL,'{}','[]',NULL,'null');
INSERT INTO "tables" VALUES('WKYFX4','set','{"mode":"memory","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}','bd23de316408d83c7df92146b3d3d169',0,'b2338739010ffb94',1.79852231392198419566e+09,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,NULL,'[]','{"why_not_rated":"too_few_people","rated":{},"last":[],"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"pause_overruled":false,"stopped":true,"never_played":true}','null',NULL,'{}','[]',NULL,'null');
INSERT INTO "tables" VALUES('9C6MM3','set','{"mode":"memory","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}','a8f2e5cd17d21955e1907e9f98434fac',0,'b2338739010ffb94',1.79852231394217705728e+09,'playing',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,NULL,'[]','{"why_not_rated":"too_few_people","rated":{},"last":[],"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"pause_overruled":false,"stopped":false,"never_played":false}','null',NULL,'{}','[]',NULL,'null');
INSERT INTO "tables" VALUES('FRWWKS','set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":"2026-01-01","drill":[],"six_sets":false}','6bcceb332702ee43a9cacc385b6450fa',0,'b2338739010ffb94',1.79852231396022129057e+09,'finished',0,NULL,NULL,'[]','2026-01-01','',0,0,'[]',NULL,NULL,'[]','{"why_not_rated":"too_few_people","rated":{},"last":[],"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"pause_overruled":false,"stopped":true,"never_played":false}','null',NULL,'{}','[]',NULL,'null');
INSERT INTO "tables" VALUES('XJHJTY','set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":"2026-01-01","drill":[],"six_sets":false}','f6661016fca001d1623bc5986decaf6e',0,'b2338739010ffb94',1.79852231448585915562e+09,'playing',0,NULL,NULL,'[]','2026-01-01','',0,0,'[]',NULL,NULL,'[]','{"why_not_rated":"too_few_people","rated":{},"last":[],"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"pause_overruled":false,"stopped":false,"never_played":false}','null',NULL,'{}','[]',NULL,'null');
INSERT INTO "tables" VALUES('SMS7WL','quiddler','{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"days","solitaire":false,"winnable":true,"reveal":true,"daily":null}','387a3dbd7c7dfa0841b084b061a7058a',0,'b2338739010ffb94',1.7985223145072455406e+09,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,NULL,'[]','{"why_not_rated":"never_played","rated":{},"last":[],"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"pause_overruled":false,"stopped":true,"never_played":true}','null',NULL,'{"b2338739010ffb94":1798522314.5265036}','[]',NULL,'null');
INSERT INTO "tables" VALUES('49K3WL','quiddler','{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"days","solitaire":false,"winnable":true,"reveal":true,"daily":null}','fc7c28c0ca00a2ac24d6f6cae44b5d97',0,'b2338739010ffb94',1.79852231453987360001e+09,'playing',0,NULL,NULL,'[0]',NULL,'',0,0,'[]',NULL,1.798781514565012455e+09,'[]','{"why_not_rated":null,"rated":{"0":"b2338739010ffb94","1":"ccb3541f877591c3"},"last":[],"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"pause_overruled":false,"stopped":false,"never_played":false}','null',NULL,'{"b2338739010ffb94":1798522314.5650125}','[]',NULL,'null');
INSERT INTO "tables" VALUES('6SWMJY','quiddler','{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"reveal":true,"daily":null}','a8350694727b450d342928482b4f6ca2',0,'b2338739010ffb94',1.7985223145697932243e+09,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,NULL,'[]','{"why_not_rated":"too_few_people","rated":{},"last":[],"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"pause_overruled":false,"stopped":true,"never_played":false}','null',NULL,'{}','[]',NULL,'null');
INSERT INTO "tables" VALUES('RX77TQ','quiddler','{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"reveal":true,"daily":null}','555ad7db927c76289c727e1397c3656f',0,'b2338739010ffb94',1.79852231460768771176e+09,'playing',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,NULL,'[]','{"why_not_rated":"too_few_people","rated":{},"last":[],"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"pause_overruled":false,"stopped":false,"never_played":false}','null',NULL,'{}','[]',NULL,'null');
INSERT INTO "tables" VALUES('FR493W','quiddler','{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"reveal":true,"daily":"2026-01-01"}','607604d0360307cddf5ce60903c383d7',0,'b2338739010ffb94',1.79852231462976360322e+09,'finished',0,NULL,NULL,'[]','2026-01-01','',0,0,'[]',NULL,NULL,'[]','{"why_not_rated":"too_few_people","rated":{},"last":[],"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"pause_overruled":false,"stopped":true,"never_played":false}','null',NULL,'{}','[]',NULL,'null');
INSERT INTO "tables" VALUES('37Q4LS','quiddler','{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"rounds":8,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":true,"winnable":true,"reveal":true,"daily":"2026-01-01"}','539a100ce29bf7281317f067e0c51ab4',0,'b2338739010ffb94',1.79852231464839792248e+09,'playing',0,NULL,NULL,'[]','2026-01-01','',0,0,'[]',NULL,NULL,'[]','{"why_not_rated":"too_few_people","rated":{},"last":[],"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"pause_overruled":false,"stopped":false,"never_played":false}','null',NULL,'{}','[]',NULL,'null');
INSERT INTO "tables" VALUES('KM4WJ6','set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}','a0c9f16b23ab827c09f13451f7b21dc6',0,'ccb3541f877591c3',1.79852231484708356855e+09,'playing',0,NULL,NULL,'[]',NULL,'',0,1,'[]','ZWMXMW',NULL,'[]','{"why_not_rated":null,"rated":{"0":"a056d5958dc24813","1":"da4ab6ed9c377923"},"last":[],"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"pause_overruled":false,"stopped":false,"never_played":false}','null',NULL,'{}','[]','ZWMXMW','null');
INSERT INTO "tables" VALUES('XLKJRF','set','{"mode":"classic","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}','practice',1,'ae65271523dd5e68',1.79852231530510187152e+09,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,NULL,'[]','{"why_not_rated":"too_few_people","rated":{},"last":[],"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"pause_overruled":false,"stopped":false,"never_played":false}','null',NULL,'{}','[]',NULL,'null');
INSERT INTO "tables" VALUES('RLWTTF','quiddler','{"dictionary":"full","family":false,"house_words":[],"banned_digests":[],"allowed_words":[],"rounds":3,"first_turn_out":true,"floor_at_zero":false,"bonuses":"both","challenges":false,"asking":true,"turn_seconds":null,"pace":"live","solitaire":false,"winnable":true,"reveal":true,"daily":null}','a',1,'768d648d555c2422',1.79852231542623806001e+09,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,NULL,'[]','{"why_not_rated":"chosen_deal","rated":{},"last":[],"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"pause_overruled":false,"stopped":false,"never_played":false}','null',NULL,'{}','[]',NULL,'null');
INSERT INTO "tables" VALUES('XKJQCF','set','{"mode":"easy","mistake":"lockout","lockout_seconds":null,"call":false,"call_seconds":5,"auto_deal":true,"long_game":false,"solitaire":false,"daily":null,"drill":[],"six_sets":false}','ffb1730f611d4a4f4fcd4546f6358a18',0,'5a2e7577e458d7a7',1.7985223173015043736e+09,'finished',0,NULL,NULL,'[]',NULL,'',0,0,'[]',NULL,NULL,'[]','{"why_not_rated":null,"rated":{"0":"5a2e7577e458d7a7","1":"6f54aa7fff99ab76"},"last":[],"spared":[],"proposal":null,"proposal_refused_at":null,"paused_at":null,"pause_overruled":false,"stopped":false,"never_played":false}','null',NULL,'{}','[]',NULL,'null');
CREATE TABLE tallies (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	sums JSON NOT NULL, 
	PRIMARY KEY (player_id, game)
);
INSERT INTO "tallies" VALUES('b2338739010ffb94','set','{"games":3,"wins":1}');
INSERT INTO "tallies" VALUES('ccb3541f877591c3','set','{"games":3,"wins":2}');
INSERT INTO "tallies" VALUES('b2338739010ffb94','quiddler','{"games":1,"wins":0}');
INSERT INTO "tallies" VALUES('ccb3541f877591c3','quiddler','{"games":1,"wins":1}');
INSERT INTO "tallies" VALUES('ae65271523dd5e68','set','{"games":1,"wins":0}');
INSERT INTO "tallies" VALUES('768d648d555c2422','quiddler','{"games":1,"wins":1}');
INSERT INTO "tallies" VALUES('8c1463bd52c423c8','quiddler','{"games":1,"wins":0}');
INSERT INTO "tallies" VALUES('5a2e7577e458d7a7','set','{"games":1,"wins":1}');
INSERT INTO "tallies" VALUES('6f54aa7fff99ab76','set','{"games":1,"wins":0}');
CREATE TABLE tokens (
	digest TEXT NOT NULL, 
	player_id TEXT NOT NULL, label TEXT DEFAULT '' NOT NULL, first_seen DOUBLE, last_seen DOUBLE, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "tokens" VALUES('3428b9d72e37de27d6dd16f96da3d0f11dca1d53595ef59b4b59f1f16f4e8370','b2338739010ffb94','A program',1.79852231359187722213e+09,1.79852231360403227804e+09);
INSERT INTO "tokens" VALUES('aceb39f0d070059acc3f1beb2aa0673fa7a3a7fa985c49b2c5901f8df3713d88','ccb3541f877591c3','A program',1.79852231359946727754e+09,1.79852231359946727754e+09);
INSERT INTO "tokens" VALUES('fa449a995567a825fa46936d0c428869d7a849dd7befcba8c12b53b3553dbe9d','a056d5958dc24813','A program',1.79852231475319075584e+09,1.79852231475319075584e+09);
INSERT INTO "tokens" VALUES('cd9d9e2e27ece40e3dfba91b58dc1399761ff06462f32025fb963df0ea3741bc','da4ab6ed9c377923','A program',1.79852231475661110881e+09,1.79852231475661110881e+09);
INSERT INTO "tokens" VALUES('789f99985f2a74f9e3a27df22119a264c3d106f47831e0c29c6ab669448b5be2','1a987060db10f565','A program',1.79852231489765453337e+09,1.79852231489765453337e+09);
INSERT INTO "tokens" VALUES('a3c45bd2b2cda92d4b9618494212cdd13a391cddb3201be6eb25ef374ae4acc3','1fc3b888c1ee4100','A program',1.79852231490995121006e+09,1.79852231490995121006e+09);
INSERT INTO "tokens" VALUES('989de8d4ed088aa6cde2d8be045d8d301bf8f7923b8356a0f6ccc7e133a9cdf2','493ffa54d08e9351','A program',1.79852231492636013029e+09,1.79852231492636013029e+09);
INSERT INTO "tokens" VALUES('17e1e9dca2f37e069c745136d81b9d7f507ce422c8075d4ba2da8d54f393c065','fc9d889bd825c5f7','A program',1.79852231493984127041e+09,1.79852231493984127041e+09);
INSERT INTO "tokens" VALUES('7723b051558c4539440f07f74a4a1edf7937a624de648087e92f3a76804e81dd','795c2b8eab6fccdc','A program',1.79852231495559144016e+09,1.79852231495559144016e+09);
INSERT INTO "tokens" VALUES('0e87e5c8519f652e636b27927dd5bd025bf4ba80e3947ea45a4ba6d629201306','37f310dad0245b51','A program',1.79852231497239017487e+09,1.79852231497239017487e+09);
INSERT INTO "tokens" VALUES('4a520c44e6b2133bbfee465a8d53989e0a8ec7fde4b399edfea4be6076dd08fc','ae65271523dd5e68','A program',1.79852231530107760423e+09,1.79852231530433821675e+09);
INSERT INTO "tokens" VALUES('4f46f1e82e1f36fef3b43645dfd4b6523ce23d7a51a4e1ea16cfbb1fca6204ef','768d648d555c2422','A program',1.79852231541916298871e+09,1.79852231541916298871e+09);
INSERT INTO "tokens" VALUES('1dc0252a0c93938436540312b958da474fec4b2087d1c50b5d3a8c065df7edf5','8c1463bd52c423c8','A program',1.79852231542270946497e+09,1.79852231542270946497e+09);
INSERT INTO "tokens" VALUES('6d2d102ca5b0235a89de38ac5765cb76b72d7837ab59fe8be00f3ac677d755ff','5a2e7577e458d7a7','A program',1.79852231728587889673e+09,1.79852231728587889673e+09);
INSERT INTO "tokens" VALUES('0b005eefada370721bd35b988c4fe5aef0051448dc7479832d1ebb5e43c0b559','6f54aa7fff99ab76','A program',1.79852231729074859625e+09,1.79852231729074859625e+09);
CREATE TABLE transfers (
	digest TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, kind TEXT DEFAULT 'transfer' NOT NULL, 
	PRIMARY KEY (digest)
);
CREATE TABLE unseen_results (
	player_id TEXT NOT NULL, 
	code TEXT NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	PRIMARY KEY (player_id, code)
);
INSERT INTO "unseen_results" VALUES('b2338739010ffb94','FRWWKS',1.79852231447767758366e+09);
INSERT INTO "unseen_results" VALUES('b2338739010ffb94','SMS7WL',1.79852231453098106387e+09);
INSERT INTO "unseen_results" VALUES('ccb3541f877591c3','SMS7WL',1.79852231453098106387e+09);
INSERT INTO "unseen_results" VALUES('b2338739010ffb94','6SWMJY',1.798522314602178812e+09);
INSERT INTO "unseen_results" VALUES('b2338739010ffb94','FR493W',1.79852231464359402657e+09);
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
CREATE UNIQUE INDEX ix_personal_links_by_digest ON personal_links (digest);
CREATE INDEX ix_subscriptions_endpoint ON subscriptions (endpoint);
CREATE INDEX ix_subscriptions_player_id ON subscriptions (player_id);
CREATE INDEX ix_mailboxes_unsubscribe_key ON mailboxes (unsubscribe_key);
CREATE INDEX ix_mailboxes_address ON mailboxes (address);
CREATE INDEX ix_mailboxes_confirm_key ON mailboxes (confirm_key);
CREATE INDEX ix_outbox_due_at ON outbox (due_at);
CREATE INDEX ix_outbox_player_id ON outbox (player_id);
CREATE INDEX ix_challenges_challenger_id ON challenges (challenger_id);
CREATE INDEX ix_challenges_rival_id ON challenges (rival_id);
CREATE UNIQUE INDEX ix_challenges_kind ON challenges (kind);
CREATE INDEX ix_tables_by_club ON tables (club, status) WHERE club IS NOT NULL;
CREATE INDEX ix_club_members_card ON club_members (card);
CREATE INDEX ix_club_members_player_id ON club_members (player_id);
CREATE UNIQUE INDEX ix_club_rounds_by_event ON club_rounds (club, event, number);
CREATE UNIQUE INDEX ix_club_rounds_by_key ON club_rounds (club, "key");
CREATE INDEX ix_club_entries_table_code ON club_entries (table_code);
CREATE INDEX ix_invitations_inviter_id ON invitations (inviter_id);
CREATE INDEX ix_invitations_digest ON invitations (digest);
CREATE INDEX ix_ratings_by_rating ON ratings (game, mode, rating, player_id);
CREATE INDEX ix_ratings_by_time ON ratings (game, mode, rated_at, player_id, rating, games);
CREATE INDEX ix_bests_by_label ON bests (game, label, kind, merit, player_id);
CREATE INDEX ix_results_by_category ON results (player_id, game, category, finished_at, counts, figure);
CREATE INDEX ix_results_by_period ON results (game, category, finished_at, counts, player_id, figure);
COMMIT;
