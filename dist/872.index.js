"use strict";exports.id=872,exports.ids=[872],exports.modules={54837:(function(Z,x,t){t.d(x,{e:function(){return D}});var A=t(58500),$=t.n(A),I=t(70370),w=t(93957),R=t(1648);const P={deadlineMs:3e5,pausesMs:[200,1e3]},
S=[["protocol.version","2"],["fetch.negotiationAlgorithm","noop"],["fetch.writeCommitGraph","false"],["gc.auto","0"],["maintenance.auto","false"],["http.lowSpeedLimit","1000"],["http.lowSpeedTime","60"]],
T=["--quiet","--no-tags","--no-write-fetch-head","--recurse-submodules=no"],f="--filter=blob:none",_="--filter=tree:0",c=/not our ref ([0-9a-f]+)/,l="did not send all necessary objects",u=20;class D{source;retryPolicy;betweenFetches=(0,I.
A)(1);running=null;failure=null;unknownIds=new Set;constructor(n,o=P){this.source=n,this.retryPolicy=o}commits(n,o){return this.betweenFetches(async()=>{const e=new Set(n);for(;e.size>0;){const s=await this.
fetch([...e],[f,`--depth=${o}`]);if(s===null)return;if(!e.delete(s))throw this.fail(`it lacks the object ${s}`)}})}objects(n){return this.betweenFetches(async()=>{const o=await this.fetch(n,[f]);if(o!==
null)throw this.fail(`it lacks the object ${o}`)})}objectsIfAny(n){return this.betweenFetches(async()=>{const o=new Set(n.filter(e=>!this.unknownIds.has(e)));for(;o.size>0&&this.unknownIds.size<u;){const e=await this.
fetch([...o],[_]);if(e===null)return;if(!o.delete(e))throw this.fail(`it lacks the object ${e}`);this.unknownIds.add(e)}})}close(){return this.fail("the repository was closed"),this.running?.abort(),this.
betweenFetches(async()=>{})}async fetch(n,o){for(let e=0;this.failure===null;e++){const{status:s,stderr:m}=await this.attempt(n,o);if(s===0||o.includes(_)&&m.includes(l))return null;const r=c.exec(m)?.[1];
if(r!==void 0)return r;const{pausesMs:i}=this.retryPolicy,v=i[e]??(Date.now()<(this.source.retryUntil??0)?i.at(-1):void 0);s===null?this.fail(`the fetch did not finish within ${this.retryPolicy.deadlineMs/
1e3} s`):v===void 0?await this.giveUp(m):await(0,A.setTimeout)(v)}throw this.failure}async attempt(n,o){const{directory:e,remote:s,settings:m}=this.source,r={...e.env,...M([...S,...m])},i=new AbortController;
this.running=i;const v=setTimeout(()=>i.abort(),this.retryPolicy.deadlineMs);try{const K=["fetch",...T,...o,"--stdin","--",s];return await(0,R.Ii)({cwd:e.cwd,env:r},K,(0,R.lv)(n),i.signal)}finally{clearTimeout(
v)}}async giveUp(n){const{stdout:o}=await(0,R.Ii)(this.source.directory,["version"]),[e,s,m]=/(\d+)\.(\d+)/.exec(o.toString())??[];(Number(s)<2||Number(s)===2&&Number(m)<32)&&(this.failure??=new w.z(`\
Fetching needs git 2.32 or later, and this is git ${e}. Install a newer one, or use a newer container image.`)),this.fail(this.reasonIn(n))}reasonIn(n){return n.includes("could not read Username")?"th\
e server refused the credentials":(0,R.Sc)(this.source.secrets.reduce((o,e)=>o.replaceAll(e,"[redacted]"),n))}fail(n){return this.failure??=new w.z(`Cannot fetch from the repository's server: ${n.replace(
/\.$/,"")}. Check that it can be reached and that the credentials may read its contents, then run the check again.`),this.failure}}function M(O){const n=Number(process.env.GIT_CONFIG_COUNT)||0,o=O.flatMap(
([e,s],m)=>[[`GIT_CONFIG_KEY_${n+m}`,e],[`GIT_CONFIG_VALUE_${n+m}`,s]]);return{...Object.fromEntries(o),GIT_CONFIG_COUNT:String(n+O.length)}}}),75680:(function(Z,x,t){t.d(x,{Bd:function(){return n},Pl:function(){
return O},jh:function(){return D},tl:function(){return M}});var A=t(58500),$=t.n(A),I=t(70370),w=t(93957),R=t(32682),P=t(65062),S=t(43586);const T="2022-11-28",f=6,_=250,c=6e4,l=3e5,u=1e3,D=o=>typeof o==
"string"&&/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(o);class M{client;name;waitingLeft=l;oneAtATime=(0,I.A)(1);timing;closed=!1;constructor(e,s,m={}){this.client=e,this.name=s,this.timing={sleep:A.setTimeout,
requestTimeoutMs:12e3,tokenIsNewUntil:0,...m}}request(e,s){return this.withRetries(async m=>(await m(e,s)).data)}tryOnce(e,s){return this.oneAtATime(()=>this.send(e,s).then(({data:m})=>m,()=>null))}list(e,s,m){
return this.withRetries(r=>O(r,e,s,m))}withRetries(e){return this.oneAtATime(()=>this.retry(e))}graphql(e,s){const m=this.client.request.endpoint.DEFAULTS.baseUrl.replace(/\/v3\/?$/,"");return this.withRetries(
async r=>{const i=await r("POST /graphql",{baseUrl:m,query:e,variables:s});if(i.data.errors?.length)throw(0,P.gR)(i.data.errors);return i.data.data})}close(){this.closed=!0}async retry(e){let s=!1,m=0;
for(let r=1;;)try{return await e(this.send,s)}catch(i){if((0,P.vu)(i,401,403)&&Date.now()<this.timing.tokenIsNewUntil){await this.timing.sleep(u);continue}if(!(i instanceof P.e6))throw i;if(s||=i.kind===
"unsure",i.kind==="refused"||r===f)throw Object.assign(i,{mayHaveSucceeded:s});const v=i.waitMs??(i.kind==="limited"?c*2**m++:null);v!==null&&this.chargeWait(v,i),await this.timing.sleep(v??_*2**(r-1)),
r++}}chargeWait(e,{message:s,kind:m,status:r}){if(e>this.waitingLeft){const i=(0,R.hS)(Math.ceil(e/6e4),"minute");throw new P.e6(`${s}, a rate limit too long to wait out (${i} more)`,m,r)}this.waitingLeft-=
e}send=async(e,s={})=>{if(this.closed)throw new w.z("The check was stopped.");const{data:m,headers:r}=await this.client.request(e,{...e.includes("{repo}")&&this.name,...s,headers:{"x-github-api-versio\
n":T},request:{retries:0,signal:AbortSignal.timeout(this.timing.requestTimeoutMs)}}).catch(i=>Promise.reject((0,P.g5)(i)));if(typeof m!="object"&&!D(m))throw new P.e6("GitHub's answer was cut short","\
unsure");return{data:m,hasNextPage:r.link?.includes('rel="next"')??!1}}}async function O(o,e,s,m){const r=[];for await(const i of n(o,e,s))r.push(...m(i));return r}async function*n(o,e,s){for(let m=1;;m++){
const{data:r,hasNextPage:i}=await o(e,{...s,per_page:S.Do,page:m});if(yield r,!i)return}}}),85136:(function(Z,x,t){t.d(x,{Fp:function(){return M},HH:function(){return R},Qj:function(){return c},Ru:function(){
return f},aA:function(){return P},aF:function(){return _},lo:function(){return l},md:function(){return n},rn:function(){return S},rs:function(){return o},yX:function(){return T}});var A=t(43941),$=t(75680),
I=t(65062),w=t(43586);const R="/repos/{owner}/{repo}/check-runs/{check_run_id}",P=e=>e.status==="completed"&&e.conclusion!=="cancelled",S="The check could not finish",T=e=>P(e)&&e.output?.title!==S,f=({
id:e,html_url:s,output:m})=>({id:e,url:s,annotationCount:m?.annotations_count??0});function _(e,s,{adopt:m=!1}={}){return e.withRetries(async(r,i)=>{const v=m||i?await D(r,s):null;if(v!==null)return v;
const{data:K}=await r("POST /repos/{owner}/{repo}/check-runs",{name:s.name,head_sha:s.head,external_id:s.externalId,status:"in_progress"});return f(K)})}function c(e,s){return e.request(`GET ${R}`,{check_run_id:s.
id})}function l(e,s){return e.withRetries(m=>u(m,s))}function u(e,s){const m="GET /repos/{owner}/{repo}/commits/{ref}/check-runs",r={ref:s.head,check_name:s.name,app_id:s.appId,filter:"all"},i=({name:v,
app:K})=>v===s.name&&(s.appId===void 0||K?.id===s.appId);return(0,$.Pl)(e,m,r,v=>v.check_runs.filter(i))}async function D(e,s){const r=(await u(e,s)).find(i=>i.external_id===s.externalId&&i.status!=="\
completed");return r===void 0?null:f(r)}function M(e,s,m){const{conclusion:r,title:i,summary:v,actions:K}=m,j={title:(0,w.ZN)(i,w.eg),summary:(0,w.ZN)(v,w.BW)};return e.withRetries(async F=>{try{await F(
`PATCH ${R}`,{check_run_id:s.id,status:"completed",conclusion:r,output:j,actions:K})}catch(H){if(!(H instanceof I.e6&&H.kind==="unsure")||await O(F,s)!==r)throw H}})}function O(e,s){return e(`GET ${R}`,
{check_run_id:s.id}).then(({data:m})=>m.conclusion,()=>null)}function n(e){return{conclusion:"failure",title:S,summary:(0,A.renderFailure)(e)}}async function o(e,s,m){const r=await e.withRetries(i=>D(
i,s));return r!==null&&await M(e,r,n(m)),r}}),20608:(function(Z,x,t){t.d(x,{E:function(){return M},p:function(){return l}});var A=t(25767),$=t(56916),I=t(93957),w=t(44707),R=t(32682),P=t(85136),S=t(65062),
T=t(28289),f=t(99146),_=t(64683);const c=2e3;async function l(O,n,{save:o,withScan:e}={}){let s=n.run??await D(O,n,!1),m;try{m=await(0,_.X5)(O,n,async i=>{const v=(0,w.Dm)(i),K=F=>u(O,n,v,F),j=await(e?
e(v,K):K());return await o?.(j,v),{report:j}})}catch(i){m={failure:M(i,n.token)}}"error"in s&&s.error instanceof S.e6&&s.error.kind!=="refused"&&(s=await D(O,n,!0)),n.run!==void 0&&(s=await(0,P.Qj)(O,
n.run).then(P.Ru,()=>s));const r=await(0,f.mk)(O,s,m,n);return n.commentOn&&await(0,f.p8)(O,{pull:n.commentOn,checkName:n.name},m,n,r),{result:m,...r}}async function u(O,n,o,e){const{fork:s,files:m,failOn:r,
advice:i}=n,v=[],K=async H=>{const X=await(0,T.S)(O,H,n.head).catch(Y=>{if(!(0,S.vu)(Y,403,404))throw Y;return v.push(`Approvals could not be read: ${(0,I.b)(Y)}. That needs the permission pull-reques\
ts: read.`),!1});return X||v.push(`A dismissal from this fork waits for an approval. ${i.afterApproval}`),X},j={scan:e,isApproved:s&&(0,$.Oo)(()=>K(s))},F=await(0,A.T)(o,{files:m,failOn:r,proposal:j,now:new Date});
return F.notes.push(...v),F}function D(O,n,o){return(0,P.aF)(O,n,{adopt:o}).catch(e=>({error:e}))}function M(O,n){const o=O instanceof I.z?O.message:`The check stopped unexpectedly: ${(0,I.b)(O)}`;return(0,R.
Hk)(n===""?o:o.replaceAll(n,"[redacted]"),c)}}),34789:(function(Z,x,t){t.d(x,{T:function(){return R},l:function(){return P}});var A=t(75680),$=t(65062),I=t(43586);const w="/repos/{owner}/{repo}/issues\
/{issue_number}/comments";function R(_,c,l,u,D){const M=`evidence-check: ${encodeURIComponent(l).replaceAll("-","%2D")}`;return P(_,{pullRequest:c,marker:M,render:u,isOutdated:D,replace:!0})}async function P(_,c){
const{pullRequest:l,render:u,replace:D,isOutdated:M}=c,O=`<!-- ${c.marker} -->`,n=`${O}

${u(I.pJ-O.length-2)}`;await _.withRetries(async o=>{const e=await S(o,l,O);await M?.(o)||e!==null&&(!D||e.body===n||await f(o,e,n))||await o(`POST ${w}`,{issue_number:l,body:n})})}async function S(_,c,l){
const u=[];for await(const M of(0,A.Bd)(_,`GET ${w}`,{issue_number:c}))for(const O of M.filter(({body:n})=>n?.startsWith(l))){if(O.user?.type==="Bot")return O;u.push(O)}const D=u.length>0?await T(_):null;
return u.find(({user:M})=>M?.login===D)??null}async function T(_){try{return(await _("GET /user")).data.login}catch(c){if((0,$.vu)(c,401,403,404))return null;throw c}}async function f(_,{id:c},l){try{
return await _("PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}",{comment_id:c,body:l}),!0}catch(u){if((0,$.vu)(u,404))return!1;throw u}}}),46298:(function(Z,x,t){t.d(x,{A4:function(){return _},
D3:function(){return R},ux:function(){return P},wu:function(){return T},yg:function(){return S}});var A=t(93957),$=t(32682),I=t(65062);async function w(c,l,u){const{what:D,path:M,notFound:O,advice:n=""}=l;
try{return await c.request(`GET /repos/{owner}/{repo}/${M}`,u)}catch(o){if((0,I.vu)(o,...O))return null;if(!(o instanceof I.e6))throw o;const e=(0,I.vu)(o,401,403)?"The check needs a valid token with \
the permission contents: read.":`Run the check again. ${n}`.trim();throw new A.z(`Could not find ${D}: ${o.message}. ${e}`)}}async function R(c,l){const u={what:`the commit ${(0,$.hD)(l)}`,path:"commi\
ts/{ref}",notFound:[404,422]},D=await w(c,u,{ref:l,mediaType:{format:"sha"}});return typeof D=="string"?D:D?.sha??null}async function P(c,l){const u={what:`the tip of the branch ${(0,$.hD)(l)}`,path:"\
git/ref/{ref}",notFound:[404]};return(await w(c,u,{ref:`heads/${l}`}))?.object.sha??null}async function S(c,l){const u={what:`the tag ${l}`,path:"git/tags/{tag_sha}",notFound:[404,422]};return(await w(
c,u,{tag_sha:l}))?.object.sha??null}async function T(c,l,u,D){const M={what:"the merge base",path:"compare/{basehead}",notFound:[404],advice:D},O={basehead:`${l}...${u}`,per_page:1};return(await w(c,M,
O))?.merge_base_commit.sha??null}async function f(c,l,u,D){const M={what:`the commits that changed ${(0,$.hD)(l)}`,path:"commits",notFound:[]};return(await w(c,M,{sha:u,path:l,per_page:D}))?.map(({sha:n})=>n)??
[]}function _(c){return{fullCommitId:l=>R(c,l),changes:(l,u,D)=>f(c,l,u,D),mergeBase:(l,u)=>T(c,l,u)}}}),91209:(function(Z,x,t){t.d(x,{G:function(){return _},X:function(){return f}});var A=t(95637),$=t(
51030),I=t(96098),w=t(93957),R=t(32682);const P=1e4,S=/^\/evidence(?!\S)\s*/i,T=/^(?:--(?!-*$)|[—–][a-z])/;function f(u){const D=u.split(/[\r\n]+/).flatMap(n=>n.trim()||[]);if(!S.test(D[0]??""))return null;
const M=[];let O=!1;for(const n of D){const o=M.at(-1)??"";if(S.test(n))M.push(n.replace(S,""));else if(O&&(T.test(n)||o.endsWith(" \\")))M.push(`${M.pop()?.replace(/ \\$/,"")} ${n}`);else if(T.test(n))
M.push(n);else{O=!1;continue}O=!0}return M.join(`
`).slice(0,P+1)}function _(u){if(u.length>P)throw new w.z(`The commands are over ${(0,R.zD)(P)} characters.`);return u.split(`
`).map(c)}function c(u){if(T.test(u))throw new w.z(`The line ${(0,R.hD)(u)} belongs to no command. Put it right below one.`);const D=l(u),[M,...O]=D,n=M==="drop"?M:O.find(o=>/^--(?:statement|verdicts)(?:=|$)/.
test(o))?.split("=")[0];if(n)throw new w.z(`\`${n}\` edits a document, and a comment writes only reviews. Run it in a clone.`);if(M!=="accept"&&M!=="dismiss"&&M!=="resolve")throw new w.z(M===void 0?"T\
he command is missing.":`There is no command ${(0,R.hD)(M)}.`);if(O.includes("--help"))throw new w.z("The command asks for help.");return{name:M,args:(0,I.W)(M,$.Y[M],O),words:D}}function l(u){const D=u.
replace(/"(?:\\.|[^"\\])*"|'[^']*'|“([^”]*)”|(?<=\s)([—–])(?=[a-z])|(\s)/g,(M,O,n,o)=>O!==void 0?`"${O.replace(/["\\]/g,"\\$&")}"`:n?"--":o?" ":M);try{return(0,A.lD)(D)}catch{throw new w.z("\
A quotation is not closed. A quoted text must stay on one line.")}}}),85256:(function(Z,x,t){t.d(x,{L:function(){return O}});var A=t(93957),$=t(32682),I=t(85136),w=t(46298),R=t(18699),P=t(65062),S=t(28289),
T=t(17301),f=t(91209),_=t(987),c=t(34428);const l=`mutation ($input: CreateCommitOnBranchInput!) {
  createCommitOnBranch(input: $input) { commit { oid } }
}`,u=r=>r===(0,c._L)(r)&&`${(0,c.yS)(r)}/`.startsWith(`${_.HY}/`)&&r.endsWith(".json");async function D(r,{branch:i,parent:v,message:K,files:j}){const F=j.find(({path:Y})=>!u(Y));if(F)throw new A.z(`${(0,$.
hD)(F.path)} is not a review under ${_.HY}/.`);const H={branch:{repositoryNameWithOwner:`${r.name.owner}/${r.name.repo}`,branchName:i},expectedHeadOid:v,message:K,fileChanges:{additions:j.filter(({contents:Y})=>Y!==
null),deletions:j.filter(({contents:Y})=>Y===null).map(({path:Y})=>({path:Y}))}};return(await r.graphql(l,{input:H})).createCommitOnBranch.commit.oid}const M={accept:"Record that cited statements stil\
l hold",dismiss:"Record a decision about findings",resolve:"Record that findings are fixed"};async function O(r,i){if(!await(0,S.U)(r.api,i.sender))return{outcome:"not-a-writer"};let v;try{return v=(0,f.
G)(i.line),await n(r,i,v)}catch(K){if(K instanceof P.e6||!(K instanceof A.z))throw K;const j=K.message;return v?{outcome:"refused",reason:j,commands:v.map(({words:F})=>F)}:{outcome:"not-understood",reason:j}}}
async function n(r,i,v){const{pullRequest:K,sender:j,line:F}=i,H=await r.api.request("GET /repos/{owner}/{repo}/pulls/{pull_number}",{pull_number:K});if(H.state!=="open")throw new A.z("The pull reques\
t is closed.");if((0,T.t)(H))throw new A.z("The branch is in a fork, which the check cannot write to.");const[{sha:X,ref:Y},Q]=[H.head,H.base.ref],{default_branch:et}=H.base.repo?.default_branch?H.base.
repo:await r.api.request("GET /repos/{owner}/{repo}");if(Y===et)throw new A.z("The branch is the default branch, which the check never writes to.");const nt=E=>r.draft({head:E,target:Q,line:F,by:j}),q=await nt(
X);if("failure"in q){if(q.showUsage)return{outcome:"not-understood",reason:q.failure};throw new A.z(q.failure)}const{files:tt,...L}=q;if(tt.length===0)return{outcome:"unchanged",pull:{head:X,target:Q,
before:X},...L};if(v.some(({args:E})=>E.has("dry-run")))return{outcome:"dry-run",pull:{head:X,target:Q,before:X},...L};await e(r,i,X,Q);const h=E=>({outcome:"committed",pull:{head:E,target:Q,before:X},
...L});try{const E=o(v,i,Y);return h(await D(await r.committer(),{branch:Y,parent:X,message:E,files:tt}))}catch(E){if(!(E instanceof P.e6)||E.kind!=="refused"&&!E.mayHaveSucceeded)throw E;const N=await(0,w.
ux)(r.api,Y),C=N!==null&&N!==X;if(!E.mayHaveSucceeded)throw C?s():m(E,Y,r);const b=C?await nt(N):null;if(N===null||b===null||"failure"in b)throw E;if(b.files.length>0)throw s();return h(N)}}function o(r,i,v){
const[K,j]=new Set(r.map(({name:H})=>H)),F=v.startsWith("dependabot/")?`

[dependabot skip]`:"";return{headline:K&&!j?M[K]:"Record decisions about evidence",body:`Decided by ${i.sender} on pull request ${i.pullRequest}.${F}`}}async function e({api:r,check:i},{source:v},K,j){
if("head"in v){if(v.head!==K)throw s();if((0,R.wF)(v.externalId,j))return;throw new A.z(`The target branch is now ${(0,$.hD)(j)}. Read the result against that, then decide again.`)}if(!(await(0,I.lo)(
r,{...i,head:K})).filter(H=>(0,R.wF)(H.external_id,j)).some(H=>(0,I.yX)(H)&&Date.parse(H.completed_at??"")<Date.parse(v.createdAt)))throw new A.z(`The head is now ${K.slice(0,7)}, which had no result \
of ${(0,$.hD)(i.name)} against ${(0,$.hD)(j)} when you commented. Read that result, or run the check again to get one, then comment again.`)}const s=()=>new A.z("The branch has moved since the result \
that you saw. Read the new result, then decide again.");function m(r,i,{grantPermission:v}){const K=(0,P.vu)(r,401,403,404)?`Committing needs the permission contents: write. ${v}`:"A protected branch \
or a ruleset can forbid the commit.";return new A.z(`The commit to ${(0,$.hD)(i)} was refused: ${r.message}. ${K}`)}}),49383:(function(Z,x,t){t.d(x,{X:function(){return u}});var A=t(57975),$=t.n(A),I=t(
95754),w=t(70971),R=t(19550),P=t(12452),S=t(93957),T=t(34428),f=t(32682),_=t(64683),c=t(91209);const l=n=>{const{name:o,range:e}=(0,I.UO)(n),s=(0,T.o1)("",o);if(s===null)throw new S.z(`${(0,f.hD)(o)} \
is outside the repository. Give the path from its root.`);return{path:s,lines:e===void 0?null:(0,I.RC)(e,o)}};async function u(n,o){const e=i=>({failure:(0,S.b)(i).replaceAll(o.token,"[redacted]")}),{
head:s,target:m}=o.request,r={...o,head:s,against:{kind:"branch",name:m}};return(0,_.X5)(n,r,async({head:i,base:v,history:K})=>{const j=await(0,w.e)({tree:i,head:i,base:v,history:K,files:o.files,now:new Date});
return M(o.request,j).catch(F=>({...e(F),showUsage:!0}))}).catch(e)}const D=({args:n})=>n.has("all")||n.has("rule");async function M({line:n,by:o},e){const s=(0,c.G)(n).sort((j,F)=>Number(D(j))-Number(
D(F))),m=new Map,r=[];for(const j of s){const F=await R.K[j.name]({...(0,P.f)(j.args,l),by:o},e);r.push(...F.notes);for(const H of F.decided){const X=m.get(H.name);if(!X)m.set(H.name,H);else if(!D(j)&&
!(0,A.isDeepStrictEqual)(X,H))throw new S.z(`Two commands decide about ${(0,f.hD)(H.name)}. Keep one.`)}}const i=[...m.values()],v=i.filter(({outcome:j})=>j==="refused").map(O);return s.length>1&&v.length>
0?{files:[],decisions:[],refusals:v}:{files:i.flatMap(({file:j})=>j??[]).map(({path:j,after:F})=>({path:j,contents:F?.toString("base64")??null})),decisions:[...i.filter(({outcome:j})=>j!=="refused").map(
O),...r],refusals:v}}function O({name:n,summary:o}){return`${n}: ${o.replace(/`evidence-check (?=accept |dismiss |resolve )/g,"`/evidence ")}`}}),9752:(function(Z,x,t){t.d(x,{T:function(){return c},V:function(){
return l}});var A=t(51030),$=t(75866),I=t(46156),w=t(32682),R=t(34789),P=t(43586),S=t(91939);const T=20,f=600,_=4e3;function c(n,o,e){const{pullRequest:s,sender:m,line:r,source:i}=o,v="comment"in i?`c\
omment ${i.comment}`:`run ${i.checkRun}`,K=(0,S.B)(`${v} ${m} ${r}`),j=H=>(0,P.ZN)(l(o,e),H),F=e.outcome==="committed";return(0,R.l)(n,{pullRequest:s,marker:`evidence-check-reply: ${K}`,render:j,replace:F})}
function l({sender:n},o){return`@${n} ${u(o).join(`

`)}
`}function u(n){switch(n.outcome){case"not-a-writer":return["Nothing was committed: only someone with write permission on this repository can decide here.","To propose it, run the command in a clone, \
with `evidence-check` in place of `/evidence`, and push the review."];case"not-understood":return[`Nothing was committed. ${D(n.reason)}`,O()];case"failed":return[`The command could not be finished: ${D(
n.reason)}`,"If the branch has no new commit, comment again."];case"refused":{const o=n.commands.map(s=>["evidence-check",...s].map(w.r7).join(" ")),e=(0,w.Hk)(o.join(" && "),_);return[`Nothing was co\
mmitted. ${D(n.reason)}`,`In a clone of the branch, you can run ${(0,I.D9)(e)}, then commit and push the review.`]}default:{const o={committed:`Recorded in ${n.pull.head}.`,unchanged:n.refusals.length>
0?"Nothing was committed.":`Nothing is left to record: ${n.pull.head} has this decision already, or needs none.`,"dry-run":"Nothing was committed, since this is a dry run."}[n.outcome],e=n.refusals.length>
0?["Not recorded:",...M(n.refusals)]:[];return[o,...M(n.decisions),...e,...n.next?[n.next]:[]]}}}const D=n=>(0,I.nv)((0,w.Hk)(n,f));function M(n){const o=n.slice(0,T).map(D);return n.length>T&&o.push(
`\u2026 and ${(0,w.zD)(n.length-T)} more`),o.length>0?[o.map(e=>`- ${e}`).join(`
`)]:[]}function O(){return`Usage, one command a line, at the start of a new comment:

\`\`\`text
${Object.entries(A.Y).map(([o,{operands:e,options:s}])=>{const m=Object.entries(s).map(([r,i])=>`[${(0,$.i)(r,i)}]`);return["/evidence",o,e,...m].join(" ")}).join(`
`)}
\`\`\``}}),59241:(function(Z,x,t){t.d(x,{d:function(){return A}});const A={button:{label:"Accept all",description:"The stale statements are still true",identifier:"accept-all"},line:"accept --all"}}),
18699:(function(Z,x,t){t.d(x,{E5:function(){return I},JK:function(){return P},Wt:function(){return w},ow:function(){return R},wF:function(){return S}});var A=t(75680);const $={pull:200,"merge-group":150};
function I({subject:T,requestHash:f}){const _=T.kind==="pull"?T.number:T.base;return[T.kind,_,f,T.target?.slice(0,$[T.kind])].join(":")}function w(T){const[f,_="",c,l]=(T??"").split(":");return c?f===
"merge-group"&&(0,A.jh)(_)?{subject:{kind:f,base:_,target:l||void 0},requestHash:c}:f==="pull"&&/^[1-9]\d{0,14}$/.test(_)&&l?{subject:{kind:f,number:Number(_),target:l},requestHash:c}:null:null}function R(T){
return T.kind==="pull"?`#${T.number}`:T.base}function P(T,f){return I({subject:T,requestHash:""})===I({subject:f,requestHash:""})}function S(T,f){return w(T)?.subject.target===f.slice(0,$.pull)}}),65062:(function(Z,x,t){
t.d(x,{e6:function(){return I},g5:function(){return w},gR:function(){return R},vu:function(){return T}});var A=t(93957),$=t(32682);class I extends A.z{kind;status;waitMs;mayHaveSucceeded=!1;constructor(_,c,l=null,u=null){
super(_),this.kind=c,this.status=l,this.waitMs=u}}function w(f){const _=f?.response;if(_===void 0)return new I(`GitHub did not answer (${(0,$.Hk)((0,A.b)(f),200)})`,"unsure");const{status:c,headers:l}=_,
u=[_.data?.message,_.data?.errors].flat().flatMap(P).join("; "),D=`GitHub answered ${c}${u===""?"":` ${(0,$.hD)(u,400)}`}`,M=S(l);if(c===429||c===403&&(M!==null||/rate limit|abuse detection/i.test(u)))
return new I(D,"limited",c,M);const O=c>=400&&c<500&&c!==408;return new I(D,O?"refused":"unsure",c,M)}function R(f){const _=f.flatMap(P).join("; "),c=`GitHub answered ${(0,$.hD)(_,400)}`;return f.some(
({type:l})=>l?.startsWith("RATE_LIMIT"))?new I(c,"limited"):/^Something went wrong/.test(_)?new I(c,"unsure"):new I(c,"refused",/not accessible by/.test(_)?403:422)}function P(f){const{message:_,field:c,
code:l}=Object(f),u=typeof f=="string"?f:_??[c,l].filter(Boolean).join(" ");return typeof u=="string"&&u!==""?[u]:[]}function S(f){const _=Date.parse(f.date??"")||Date.now(),c=f["retry-after"];let l=Number.
NaN;return c!==void 0?l=/^\d+$/.test(c)?Number(c)*1e3:Date.parse(c)-_:f["x-ratelimit-remaining"]==="0"&&(l=Number(f["x-ratelimit-reset"])*1e3-_),Number.isNaN(l)?null:Math.max(l,1e3)}function T(f,..._){
return f instanceof I&&f.kind==="refused"&&_.includes(f.status??0)}}),43586:(function(Z,x,t){t.d(x,{BW:function(){return A},Do:function(){return P},ZN:function(){return T},aR:function(){return R},eg:function(){
return w},pJ:function(){return $},rY:function(){return I}});const A=65535,$=65535,I=64e3,w=255,R=50,P=100,S="\u2026";function T(f,_){if(Buffer.byteLength(f)<=_)return f;const c=new Uint8Array(_-Buffer.
byteLength(S));return f.slice(0,new TextEncoder().encodeInto(f,c).read)+S}}),28289:(function(Z,x,t){t.d(x,{S:function(){return R},U:function(){return w}});var A=t(65062),$=t(17301);const I=["APPROVED",
"CHANGES_REQUESTED","DISMISSED"];async function w(P,S){try{const T="GET /repos/{owner}/{repo}/collaborators/{username}/permission",{permission:f}=await P.request(T,{username:S});return f==="write"||f===
"admin"}catch(T){if((0,A.vu)(T,404))return!1;throw T}}async function R(P,S,T){const f={pull_number:S.pullRequest},_="GET /repos/{owner}/{repo}/pulls/{pull_number}";if(S.isUnsure&&!(0,$.t)(await P.request(
_,f)))return!0;const c=await P.list(`${_}/reviews`,f,u=>u),l=new Map(c.filter(({state:u})=>I.includes(u)).map(u=>[u.user?.login,u]));for(const[u,{state:D,commit_id:M}]of l)if(u&&D==="APPROVED"&&M===T&&
await w(P,u))return!0;return!1}}),99146:(function(Z,x,t){t.d(x,{OB:function(){return et},mk:function(){return q},p8:function(){return L},C8:function(){return h}});var A=t(93957),$=t(62634),I=t(40852),
w=t(32682),R=t(56604),P=t(15299),S=t(14659),T=t(24086),f=t(99894),_=t(51595);const c=200,l=10,u=10,D=300;function*M(a){const d=a[0],{path:p,line:y,column:U,edit:g,level:W,rule:G,message:z}=d,B=g?["",...g.
split(`
`)]:[],k=(0,S.ek)(d).filter(J=>!(J.path===p&&J.start_line===y&&J.end_line===y));p!==null&&y!==null&&(a.length===1||k.length===0)&&(yield{path:p,start_line:y,end_line:y,column:U,level:W,title:G,lines:()=>[
z,...k.length===0?B:[]]});const V=J=>J.path===null?[J.message]:[J.message,`Cited by ${J.path}${J.line===null?"":`:${J.line}`}.`],st=a.length>l?[`\u2026 and ${(0,w.hS)(a.length-l,"other")} with this ca\
use.`]:[],ot=()=>[...a.slice(0,l).flatMap(V),...st,...B];for(const J of k)yield{...J,column:null,level:W,title:G,lines:ot}}function*O({document:{path:a},change:d}){const{line:p,kind:y,collection:U,note:g}=d;
if(p===null||y==="removed"||y==="not_examined")return;const W=`${(0,w.Iu)((0,T.lt)(U)[0])} ${(0,T.co)(d)}: ${(0,T.TJ)(d)}`;yield{path:a,start_line:p,end_line:p,column:null,level:"notice",title:W,lines:()=>{
const{first:z,more:B}=(0,P.h)(d,u,D);return[g===void 0?W:`${W} (${g})`,...z.map(({field:k,values:V})=>V?`${k}: ${V[0]??"(none)"} \u2192 ${V[1]??"(none)"}`:`${k} differs`),...(0,_.lk)(B)]}}}function n(a){
const d=a[0],{path:p,start_line:y,end_line:U,column:g}=d,W=[...new Set(a.map(z=>z.title))],G=new Set(a.slice(0,l).map(z=>z.lines().map(R.wh).join(`
`)));return a.length>l&&G.add(`\u2026 and ${(0,w.hS)(a.length-l,"other")} at this place.`),{path:p,start_line:y,end_line:U,...g!==null&&{start_column:g,end_column:g},level:a.reduce((z,B)=>I.YT[B.level]<
I.YT[z]?B.level:z,d.level),title:(0,R.cz)((0,R.wh)((0,w.KE)(W,"and",3)),c),message:[...G].join(`

`)}}function o(a){const d=(0,$.$z)(a,p=>`${p.start_line}-${p.end_line}:${p.column}:${p.path}`);return Array.from(d.values(),n)}function e(a){const d=(0,f.W4)(a),p=[d.decisions,...d.changed].flatMap(({
entries:g})=>g.filter(W=>"document"in W)),y=(0,f.JN)(d).filter(({rule:g,level:W})=>W!=="notice"||a.rules[g]?.section!=="summary"),U=(0,$.$z)(y,g=>(0,S.rI)(g)??g);return[...o([...U.values()].flatMap(g=>[
...M(g)])),...o(p.flatMap(g=>[...O(g)]))]}var s=t(43941),m=t(92309),r=t(85136),i=t(65062),v=t(43586);async function K(a,d,p,y){let U=y,g=[],W="";try{d.annotationCount>0&&(U=await F(a,d,y));let G=d.annotationCount;
for(;U.length>0;){const z=U.slice(0,v.aR);try{G=await j(a,d,p,z,G)}catch(B){if(!(0,i.vu)(B,400,413,422))throw B;g=g.concat(z),W=(0,A.b)(B)}U=U.slice(z.length)}}catch(G){return{annotations:g.concat(U),
reason:(0,A.b)(G)}}return g.length>0?{annotations:g,reason:W}:null}function j(a,d,p,y,U){return a.withRetries(async(g,W)=>{if(W){const{data:B}=await g(`GET ${r.HH}`,{check_run_id:d.id}),k=B.output?.annotations_count??
0;if(k>U)return k}const G={title:(0,v.ZN)(p,v.eg),summary:"Adding annotations.",annotations:y.map(H)},{data:z}=await g(`PATCH ${r.HH}`,{check_run_id:d.id,output:G});return z.output?.annotations_count??
U+y.length})}async function F(a,d,p){const y=G=>JSON.stringify([G.path,G.start_line,G.title,G.message]),U=`GET ${r.HH}/annotations`,g=await a.list(U,{check_run_id:d.id},G=>G.map(y)),W=new Map;for(const G of g)
W.set(G,(W.get(G)??0)+1);return p.filter(G=>{const z=y(H(G)),B=W.get(z)??0;return W.set(z,B-1),B<=0})}function H(a){const{path:d,start_line:p,end_line:y,start_column:U,end_column:g,level:W}=a;return{path:d,
start_line:p,end_line:y,...p===y&&{start_column:U,end_column:g},annotation_level:W==="error"?"failure":W,title:(0,v.ZN)(a.title,v.eg),message:(0,v.ZN)(a.message,v.rY)}}var X=t(34789),Y=t(59241),Q=t(17301);
const et=500,nt="\nA `/evidence` comment works once the workflow of `evidence-check init --commands` is on the default branch. In a clone, write `evidence-check` in place of `/evidence`.\n";async function q(a,d,p,y){
const U="report"in p?e(p.report):[],g={run:null,completed:!1,undelivered:U.slice(0,y.maxAnnotations),omissions:U.length>y.maxAnnotations?[N(U.length,y)]:[],warnings:[]};if("error"in d)return g.warnings.
push(C("No check run was made",d.error,"checks: write",y)),g;g.run=d;try{"report"in p?await tt(a,d,p.report,y,g):await(0,r.Fp)(a,d,(0,r.md)(p.failure)),g.completed=!0}catch(W){g.warnings.push(C("The c\
heck run could not be completed",W,"checks: write",y))}return g}async function tt(a,d,p,y,U){const g=(0,m.z)(p),W=await K(a,d,g,U.undelivered);if(U.undelivered=W?.annotations??[],W!==null){const k=(0,w.
hS)(W.annotations.length,"annotation");U.warnings.push(`${k} could not be added to the check run: ${W.reason}.`)}const G=h({report:p},y,U,v.BW,{graph:!1}),z=y.acceptBy==="comment-or-button"&&E(p),B={conclusion:p.
conclusion,title:g,summary:G,actions:z?[Y.d.button]:void 0};try{await(0,r.Fp)(a,d,B)}catch(k){if(k instanceof i.e6&&k.kind==="limited")return(0,r.Fp)(a,d,B);await(0,r.Fp)(a,d,{...B,summary:"GitHub did\
 not accept the summary of this check. Its conclusion stands."}),U.warnings.push(`The check run has its conclusion but no summary: ${(0,A.b)(k)}.`)}}async function L(a,d,p,y,U){const g=G=>h(p,y,U,G);async function W(G){
const z=await(0,Q.Z)(G,d.pull);return z&&U.omissions.push("No comment was written: the pull request has a newer head or target."),z}try{await(0,X.T)(a,d.pull.number,d.checkName,g,W)}catch(G){U.warnings.
push(C("The comment was not written",G,"pull-requests: write",y))}}function h(a,{repositoryUrl:d,advice:p,acceptBy:y},{warnings:U,omissions:g},W,{graph:G=!0}={}){const z=[...U,...g];if("failure"in a)return(0,s.
renderFailure)(a.failure,z);const B=y==="comment-if-set-up"?nt:"",k=(0,s.renderMarkdown)(a.report,{links:{repositoryUrl:d},commands:y!==void 0,maxBytes:W-B.length,whereTheRestIs:p.wholeReport,graph:G,
notices:z});return k.includes("`/evidence ")?k+B:k}const E=({diagnostics:a})=>a.some(({accept:d,origin:p})=>d!==void 0&&p==="introduced");function N(a,{maxAnnotations:d,advice:p}){const y=a-d;return`${(0,w.
zD)(y)} of ${(0,w.hS)(a,"annotation")} ${y===1?"was":"were"} left out, the least serious, because ${p.annotationCap} is ${(0,w.zD)(d)}.`}function C(a,d,p,{advice:y}){return`${a}: ${(0,A.b)(d)}. ${b(d,
p,y)}`}function b(a,d,p){return(0,i.vu)(a,401)?`It needs a valid token with the permission ${d}.`:(0,i.vu)(a,403,404)?`It needs the permission ${d}. ${p.grantPermission}`:"Run the check again to publi\
sh it."}}),17301:(function(Z,x,t){t.d(x,{Z:function(){return I},t:function(){return $}});var A=t(65062);const $=w=>!w.head?.repo||w.head.repo.id!==w.base?.repo?.id;async function I(w,R){try{const P="G\
ET /repos/{owner}/{repo}/pulls/{pull_number}",{data:S}=await w(P,{pull_number:R.number});return!(S.head.sha===R.before||Date.parse(S.updated_at??"")<=Date.parse(R.updatedAt??""))&&(S.head.sha!==R.head||
S.base.ref!==R.target)}catch(P){if((0,A.vu)(P,401,403,404))return!1;throw P}}}),64683:(function(Z,x,t){t.d(x,{lJ:function(){return H},t5:function(){return X},X5:function(){return Y}});var A=t(61015),$=t(
1648),I=t(76760),w=t(93957),R=t(32682),P=t(91760),S=t(23967),T=t(54837),f=t(3112),_=t(36743),c=t(71535),l=t(70370),u=t(62634),D=t(56916),M=t(16738),O=t(62637),n=t(67150);const o=5,e=100,s=10,m=5e3;class r{sources;fullCommitId=(0,P.
Q)(h=>this.fullCommitIds(h));lastChange=(0,P.Q)(h=>this.lastChanges(h));limit=(0,l.A)(f.A);tips=new Set;lookups=0;deepened=null;deepenFurther=(0,D.Oo)(()=>this.sources.fetcher.commits([...this.tips],m));constructor(h){
this.sources=h}addTips(h){for(const E of h)this.tips.add(E)}async changes(h,E){const{host:N,workspace:C}=this.sources,b=()=>N.changes(h,E,M.F),a=C!==null&&C.shallowCommits.size===0;return this.limit(()=>a?
(0,n.g)((0,$.WK)(C.directory),h,E).catch(b):b())}async countCommits(h,E){const{workspace:N,scratch:C,fetcher:b}=this.sources,a=()=>b.betweenFetches(()=>(0,O.W)((0,$.WK)(C),(0,A.E3)(C.cwd),h,E));return(N&&
await(0,O.W)((0,$.WK)(N.directory),N.shallowCommits,h,E))??await this.deepenFor(o).then(a)??this.deepenFurther().then(a)}async fullCommitIds(h){const{host:E,objects:N}=this.sources;await this.deepenFor(
h.length);const C=new Map;return await i(C,h,async b=>(await N.commit(b))?.id),await i(C,h,b=>this.limit(()=>E.fullCommitId(b))),b=>C.get(b)??null}async lastChanges(h){const{host:E,workspace:N,scratch:C,
fetcher:b}=this.sources,a=new Map;N!==null&&await this.walk(N.directory,N.shallowCommits,h,a);const d=()=>b.betweenFetches(()=>this.walk(C,(0,A.E3)(C.cwd),h,a));return await this.deepenFor(h.length-a.
size)&&await d(),h.length-a.size>=s&&await this.deepenFurther().then(d),await i(a,h,async({path:p,from:y})=>(await this.limit(()=>E.changes(p,y,1)))[0]),p=>a.get(p)??null}async deepenFor(h){return this.
lookups+=h,this.lookups<o?!1:(this.deepened??=this.sources.fetcher.commits([...this.tips],e),await this.deepened,!0)}async walk(h,E,N,C){const b=N.filter(a=>!C.has(a));for(const[a,d]of(0,u.$z)(b,p=>p.
from)){const p=d.map(U=>U.path),y=await(0,n.O)((0,$.WK)(h),a,p,this.limit).catch(()=>null);for(const U of d){const g=y?.get(U.path);g!==void 0&&!E.has(g)&&C.set(U,g)}}}}async function i(L,h,E){const N=h.
filter(C=>!L.has(C));await Promise.all(N.map(async C=>{const b=await E(C);b!==void 0&&L.set(C,b)}))}var v=t(76059);async function K(L){const h=L.workspace===null?null:await(0,A.w5)(L.workspace).catch(
()=>null),E=L.objectFormat??h?.objectFormat??"sha1",N=(0,A.r4)(E),C=await(0,v.L$)(L.scratchParent,E),b=new T.e(j(C,L)),a=h===null?C:(0,$.e5)(C,h.objectsDir),d=new _.L(a,b),p=(0,S.ov)(d),y=new r({host:L.
host,workspace:h,scratch:C,fetcher:b,objects:d}),U=(0,P.Q)(async B=>{const k=await Promise.all(B.map(V=>d.commit(V)));return await b.commits(B.filter((V,st)=>k[st]===null),1),()=>{}});async function g(B){
const k=await p(B);if(k!==null)return k;const V=N.test(B)?B:await y.fullCommitId(B);return V===null||!N.test(V)||!V.startsWith(B)?null:(await U(V),p(V))}async function W(B){const k=await z.commit(B);if(k?.
commit)return k;throw new w.z(`The server has no commit ${(0,R.hD)(B)}. If a force-push removed it, check the newer commit.`)}async function G(B,k){const V=k.commit===null?null:await y.lastChange({path:B,
from:k.commit});return V===null?null:W(V)}const z=(0,f.o)({objects:d,objectFormat:E,objectsDirs:[(0,I.join)(C.cwd,"objects"),...h===null?[]:[h.objectsDir]],scratchParent:L.scratchParent,commit:g,lastChange:G,
headCommit:async()=>null,changes:(B,k)=>y.changes(B,k),origin:async()=>(0,c.i)(L.url,L.defaultBranch??null),isShallowEdge:()=>!1,countCommits:(B,k)=>y.countCommits(B,k),isAncestor:async(B,k)=>await L.
host.mergeBase(k,B)===B});return{history:z,async commits(B){const k=await Promise.all(B.map(W));return y.addTips(B),k},close:()=>(0,v.ZF)(C,[b,d])}}function j(L,{url:h,token:E,retryUntil:N}){const C=Buffer.
from(`x-access-token:${E}`).toString("base64"),b=`http.${h}.extraHeader`;return{directory:{cwd:L.cwd,env:{...L.env,GIT_ASKPASS:"",SSH_ASKPASS:""}},remote:"origin",settings:[["remote.origin.url",h],["r\
emote.origin.promisor","true"],["remote.origin.partialCloneFilter","blob:none"],["credential.helper",""],[b,""],[b,E===""?"":`Authorization: Basic ${C}`]],secrets:E===""?[]:[C,E],retryUntil:N}}var F=t(
46298);function H(L,h){return h?{kind:"branch",name:h.replace(/^refs\/heads\//,""),tipAtEvent:L}:{kind:"commit",id:L}}async function X(L,h,E){const N=E.match(/^(?:refs\/remotes\/)?origin\/(.+)/)?.[1],
C=await(0,F.D3)(L,E)??(N===void 0?null:await(0,F.ux)(L,N));if(C!==null)return C;throw new w.z(`The ${h} ${(0,R.hD)(E)} is not a branch, tag or commit of ${L.name.owner}/${L.name.repo} that this token \
can read. Correct it, or push it first.`)}async function Y(L,h,E){const N=await K({...h,url:h.repositoryUrl,retryUntil:h.tokenIsNewUntil,objectFormat:h.head.length===64?"sha256":"sha1",host:(0,F.A4)(L)});
try{return await E(await Q(L,N,h))}finally{await N.close()}}async function Q(L,h,E){const{head:N,against:C,advice:b}=E,a=await et(L,E),d=a===null||a.base===N?[N]:[N,a.base,a.target],[p,y=null,U=null]=await h.
commits(d).catch(async g=>{throw C.kind==="commit"&&await q(h,C.id)?tt(C.id,b):g});if(p===void 0)throw new w.z(`The head commit ${N} could not be read. Run the check again.`);return{head:p,base:y,target:U,
history:h.history}}async function et(L,{head:h,against:E,workspace:N,advice:C}){if(E.kind==="nothing")return null;if(E.kind==="commit")return{base:E.id,target:E.id};const b=async g=>await nt(N,g,h)??(0,F.
wu)(L,g,h,C.tooLargeToCompare);if("id"in E){const g=E.kind==="moved-tag"&&await(0,F.yg)(L,E.id)||E.id,W=await b(g);if(W===null&&await(0,F.D3)(L,g)===null)throw tt(g,C);return W===h?{base:g,target:g}:W===
null?null:{base:W,target:W}}const{kind:a,name:d}=E,p=a==="branch"?await(0,F.ux)(L,d):await X(L,"base",d);if(p===null)throw new w.z(`The target branch ${(0,R.hD)(d)} was not found. Choose another targe\
t for the pull request, or see that the check has the permission contents: read.`);const y=await b(p);if(y===null)throw new w.z(`GitHub finds no merge base of ${(0,R.hD)(d)} and ${h}. Rebase the chang\
e onto that branch.`);const U=y===h&&E.kind==="branch"?E.tipAtEvent:void 0;return{base:U===void 0?y:await b(U)??y,target:p}}async function nt(L,h,E){const N=L===null?null:await(0,A.w5)(L).catch(()=>null);
if(N===null||N.shallowCommits.size>0)return null;const{status:C,stdout:b}=await(0,$.Ii)((0,$.WK)(N.directory),["merge-base",h,E]);return C===0?b.toString().trim():null}async function q(L,h){return await L.
history.commit(h).catch(()=>{})===null}function tt(L,h){return new w.z(`The base commit ${L} is no longer in the repository, as can happen after a force-push, so what changed is not known. ${h.baseIsGone}`)}}),
91939:(function(Z,x,t){t.d(x,{B:function(){return $}});var A=t(5247);function $(I){return(0,A.sc)(Buffer.from(I)).slice(7).slice(0,24)}})};
