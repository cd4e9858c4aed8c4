"use strict";exports.id=872,exports.ids=[872],exports.modules={54837:(function(Z,k,t){t.d(k,{e:function(){return D}});var A=t(58500),$=t.n(A),I=t(70370),w=t(93957),R=t(1648);const P={deadlineMs:3e5,pausesMs:[200,1e3]},
S=[["protocol.version","2"],["fetch.negotiationAlgorithm","noop"],["fetch.writeCommitGraph","false"],["gc.auto","0"],["maintenance.auto","false"],["http.lowSpeedLimit","1000"],["http.lowSpeedTime","60"]],
T=["--quiet","--no-tags","--no-write-fetch-head","--recurse-submodules=no"],m="--filter=blob:none",E="--filter=tree:0",u=/not our ref ([0-9a-f]+)/,d="did not send all necessary objects",l=20;class D{source;retryPolicy;betweenFetches=(0,I.
A)(1);running=null;failure=null;unknownIds=new Set;constructor(n,s=P){this.source=n,this.retryPolicy=s}commits(n,s){return this.betweenFetches(async()=>{const i=new Set(n);for(;i.size>0;){const e=await this.
fetch([...i],[m,`--depth=${s}`]);if(e===null)return;if(!i.delete(e))throw this.fail(`it lacks the object ${e}`)}})}objects(n){return this.betweenFetches(async()=>{const s=await this.fetch(n,[m]);if(s!==
null)throw this.fail(`it lacks the object ${s}`)})}objectsIfAny(n){return this.betweenFetches(async()=>{const s=new Set(n.filter(i=>!this.unknownIds.has(i)));for(;s.size>0&&this.unknownIds.size<l;){const i=await this.
fetch([...s],[E]);if(i===null)return;if(!s.delete(i))throw this.fail(`it lacks the object ${i}`);this.unknownIds.add(i)}})}close(){return this.fail("the repository was closed"),this.running?.abort(),this.
betweenFetches(async()=>{})}async fetch(n,s){for(let i=0;this.failure===null;i++){const{status:e,stderr:a}=await this.attempt(n,s);if(e===0||s.includes(E)&&a.includes(d))return null;const r=u.exec(a)?.[1];
if(r!==void 0)return r;const{pausesMs:o}=this.retryPolicy,p=o[i]??(Date.now()<(this.source.retryUntil??0)?o.at(-1):void 0);e===null?this.fail(`the fetch did not finish within ${this.retryPolicy.deadlineMs/
1e3} s`):p===void 0?await this.giveUp(a):await(0,A.setTimeout)(p)}throw this.failure}async attempt(n,s){const{directory:i,remote:e,settings:a}=this.source,r={...i.env,...M([...S,...a])},o=new AbortController;
this.running=o;const p=setTimeout(()=>o.abort(),this.retryPolicy.deadlineMs);try{const K=["fetch",...T,...s,"--stdin","--",e];return await(0,R.Ii)({cwd:i.cwd,env:r},K,(0,R.lv)(n),o.signal)}finally{clearTimeout(
p)}}async giveUp(n){const{stdout:s}=await(0,R.Ii)(this.source.directory,["version"]),[i,e,a]=/(\d+)\.(\d+)/.exec(s.toString())??[];(Number(e)<2||Number(e)===2&&Number(a)<32)&&(this.failure??=new w.z(`\
Fetching needs git 2.32 or later, and this is git ${i}. Install a newer one, or use a newer container image.`)),this.fail(this.reasonIn(n))}reasonIn(n){return n.includes("could not read Username")?"th\
e server refused the credentials":(0,R.Sc)(this.source.secrets.reduce((s,i)=>s.replaceAll(i,"[redacted]"),n))}fail(n){return this.failure??=new w.z(`Cannot fetch from the repository's server: ${n.replace(
/\.$/,"")}. Check that it can be reached and that the credentials may read its contents, then run the check again.`),this.failure}}function M(O){const n=Number(process.env.GIT_CONFIG_COUNT)||0,s=O.flatMap(
([i,e],a)=>[[`GIT_CONFIG_KEY_${n+a}`,i],[`GIT_CONFIG_VALUE_${n+a}`,e]]);return{...Object.fromEntries(s),GIT_CONFIG_COUNT:String(n+O.length)}}}),75680:(function(Z,k,t){t.d(k,{Bd:function(){return n},Pl:function(){
return O},jh:function(){return D},tl:function(){return M}});var A=t(58500),$=t.n(A),I=t(70370),w=t(93957),R=t(32682),P=t(65062),S=t(43586);const T="2022-11-28",m=6,E=250,u=6e4,d=3e5,l=1e3,D=s=>typeof s==
"string"&&/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(s);class M{client;name;waitingLeft=d;oneAtATime=(0,I.A)(1);timing;closed=!1;constructor(i,e,a={}){this.client=i,this.name=e,this.timing={sleep:A.setTimeout,
requestTimeoutMs:12e3,tokenIsNewUntil:0,...a}}request(i,e){return this.withRetries(async a=>(await a(i,e)).data)}tryOnce(i,e){return this.oneAtATime(()=>this.send(i,e).then(({data:a})=>a,()=>null))}list(i,e,a){
return this.withRetries(r=>O(r,i,e,a))}withRetries(i){return this.oneAtATime(()=>this.retry(i))}graphql(i,e){const a=this.client.request.endpoint.DEFAULTS.baseUrl.replace(/\/v3\/?$/,"");return this.withRetries(
async r=>{const o=await r("POST /graphql",{baseUrl:a,query:i,variables:e});if(o.data.errors?.length)throw(0,P.gR)(o.data.errors);return o.data.data})}close(){this.closed=!0}async retry(i){let e=!1,a=0;
for(let r=1;;)try{return await i(this.send,e)}catch(o){if((0,P.vu)(o,401,403)&&Date.now()<this.timing.tokenIsNewUntil){await this.timing.sleep(l);continue}if(!(o instanceof P.e6))throw o;if(e||=o.kind===
"unsure",o.kind==="refused"||r===m)throw Object.assign(o,{mayHaveSucceeded:e});const p=o.waitMs??(o.kind==="limited"?u*2**a++:null);p!==null&&this.chargeWait(p,o),await this.timing.sleep(p??E*2**(r-1)),
r++}}chargeWait(i,{message:e,kind:a,status:r}){if(i>this.waitingLeft){const o=(0,R.hS)(Math.ceil(i/6e4),"minute");throw new P.e6(`${e}, a rate limit too long to wait out (${o} more)`,a,r)}this.waitingLeft-=
i}send=async(i,e={})=>{if(this.closed)throw new w.z("The check was stopped.");const{data:a,headers:r}=await this.client.request(i,{...i.includes("{repo}")&&this.name,...e,headers:{"x-github-api-versio\
n":T},request:{retries:0,signal:AbortSignal.timeout(this.timing.requestTimeoutMs)}}).catch(o=>Promise.reject((0,P.g5)(o)));if(typeof a!="object"&&!D(a))throw new P.e6("GitHub's answer was cut short","\
unsure");return{data:a,hasNextPage:r.link?.includes('rel="next"')??!1}}}async function O(s,i,e,a){const r=[];for await(const o of n(s,i,e))r.push(...a(o));return r}async function*n(s,i,e){for(let a=1;;a++){
const{data:r,hasNextPage:o}=await s(i,{...e,per_page:S.Do,page:a});if(yield r,!o)return}}}),85136:(function(Z,k,t){t.d(k,{Fp:function(){return M},HH:function(){return R},Qj:function(){return u},Ru:function(){
return m},aA:function(){return P},aF:function(){return E},lo:function(){return d},md:function(){return n},rn:function(){return S},rs:function(){return s},sZ:function(){return i},yX:function(){return T}});
var A=t(43941),$=t(75680),I=t(65062),w=t(43586);const R="/repos/{owner}/{repo}/check-runs/{check_run_id}",P=e=>e.status==="completed"&&e.conclusion!=="cancelled",S="The check could not finish",T=e=>P(
e)&&e.output?.title!==S,m=({id:e,html_url:a,output:r})=>({id:e,url:a,annotationCount:r?.annotations_count??0});function E(e,a,{adopt:r=!1}={}){return e.withRetries(async(o,p)=>{const K=r||p?await D(o,
a):null;if(K!==null)return K;const{data:B}=await o("POST /repos/{owner}/{repo}/check-runs",{name:a.name,head_sha:a.head,external_id:a.externalId,status:"in_progress"});return m(B)})}function u(e,a){return e.
request(`GET ${R}`,{check_run_id:a.id})}function d(e,a){return e.withRetries(r=>l(r,a))}function l(e,a){const r="GET /repos/{owner}/{repo}/commits/{ref}/check-runs",o={ref:a.head,check_name:a.name,app_id:a.
appId,filter:"all"},p=({name:K,app:B})=>K===a.name&&(a.appId===void 0||B?.id===a.appId);return(0,$.Pl)(e,r,o,K=>K.check_runs.filter(p))}async function D(e,a){const o=(await l(e,a)).find(p=>p.external_id===
a.externalId&&p.status!=="completed");return o===void 0?null:m(o)}function M(e,a,r){const{conclusion:o,title:p,summary:K,actions:B}=r,x={title:(0,w.ZN)(p,w.eg),summary:(0,w.ZN)(K,w.BW)};return e.withRetries(
async H=>{try{await H(`PATCH ${R}`,{check_run_id:a.id,status:"completed",conclusion:o,output:x,actions:B})}catch(X){if(!(X instanceof I.e6&&X.kind==="unsure")||await O(H,a)!==o)throw X}})}function O(e,a){
return e(`GET ${R}`,{check_run_id:a.id}).then(({data:r})=>r.conclusion,()=>null)}function n(e){return{conclusion:"failure",title:S,summary:(0,A.renderFailure)(e)}}async function s(e,a,r){const o=await e.
withRetries(p=>D(p,a));return o!==null&&await M(e,o,n(r)),o}function i(e){return e.toSorted((a,r)=>a.id-r.id)}}),20608:(function(Z,k,t){t.d(k,{E:function(){return M},p:function(){return d}});var A=t(25767),
$=t(56916),I=t(93957),w=t(44707),R=t(32682),P=t(85136),S=t(65062),T=t(28289),m=t(99146),E=t(64683);const u=2e3;async function d(O,n,{save:s,withScan:i}={}){let e=n.run??await D(O,n,!1),a;try{a=await(0,E.
X5)(O,n,async o=>{const p=(0,w.Dm)(o),K=x=>l(O,n,p,x),B=await(i?i(p,K):K());return await s?.(B,p),{report:B}})}catch(o){a={failure:M(o,n.token)}}"error"in e&&e.error instanceof S.e6&&e.error.kind!=="r\
efused"&&(e=await D(O,n,!0)),n.run!==void 0&&(e=await(0,P.Qj)(O,n.run).then(P.Ru,()=>e));const r=await(0,m.mk)(O,e,a,n);return n.commentOn&&await(0,m.p8)(O,{pull:n.commentOn,checkName:n.name},a,n,r),{
result:a,...r}}async function l(O,n,s,i){const{fork:e,files:a,failOn:r,advice:o}=n,p=[],K=async H=>{const X=await(0,T.S)(O,H,n.head).catch(Y=>{if(!(0,S.vu)(Y,403,404))throw Y;return p.push(`Approvals \
could not be read: ${(0,I.b)(Y)}. That needs the permission pull-requests: read.`),!1});return X||p.push(`A dismissal from this fork waits for an approval. ${o.afterApproval}`),X},B={scan:i,isApproved:e&&
(0,$.Oo)(()=>K(e))},x=await(0,A.T)(s,{files:a,failOn:r,proposal:B,now:new Date});return x.notes.push(...p),x}function D(O,n,s){return(0,P.aF)(O,n,{adopt:s}).catch(i=>({error:i}))}function M(O,n){const s=O instanceof
I.z?O.message:`The check stopped unexpectedly: ${(0,I.b)(O)}`;return(0,R.Hk)(n===""?s:s.replaceAll(n,"[redacted]"),u)}}),34789:(function(Z,k,t){t.d(k,{T:function(){return R},l:function(){return P}});var A=t(
75680),$=t(65062),I=t(43586);const w="/repos/{owner}/{repo}/issues/{issue_number}/comments";function R(E,u,d,l,D){const M=`evidence-check: ${encodeURIComponent(d).replaceAll("-","%2D")}`;return P(E,{pullRequest:u,
marker:M,render:l,isOutdated:D,replace:!0})}async function P(E,u){const{pullRequest:d,render:l,replace:D,isOutdated:M}=u,O=`<!-- ${u.marker} -->`,n=`${O}

${l(I.pJ-O.length-2)}`;await E.withRetries(async s=>{const i=await S(s,d,O);await M?.(s)||i!==null&&(!D||i.body===n||await m(s,i,n))||await s(`POST ${w}`,{issue_number:d,body:n})})}async function S(E,u,d){
const l=[];for await(const M of(0,A.Bd)(E,`GET ${w}`,{issue_number:u}))for(const O of M.filter(({body:n})=>n?.startsWith(d))){if(O.user?.type==="Bot")return O;l.push(O)}const D=l.length>0?await T(E):null;
return l.find(({user:M})=>M?.login===D)??null}async function T(E){try{return(await E("GET /user")).data.login}catch(u){if((0,$.vu)(u,401,403,404))return null;throw u}}async function m(E,{id:u},d){try{
return await E("PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}",{comment_id:u,body:d}),!0}catch(l){if((0,$.vu)(l,404))return!1;throw l}}}),46298:(function(Z,k,t){t.d(k,{A4:function(){return E},
D3:function(){return R},ux:function(){return P},wu:function(){return T},yg:function(){return S}});var A=t(93957),$=t(32682),I=t(65062);async function w(u,d,l){const{what:D,path:M,notFound:O,advice:n=""}=d;
try{return await u.request(`GET /repos/{owner}/{repo}/${M}`,l)}catch(s){if((0,I.vu)(s,...O))return null;if(!(s instanceof I.e6))throw s;const i=(0,I.vu)(s,401,403)?"The check needs a valid token with \
the permission contents: read.":`Run the check again. ${n}`.trim();throw new A.z(`Could not find ${D}: ${s.message}. ${i}`)}}async function R(u,d){const l={what:`the commit ${(0,$.hD)(d)}`,path:"commi\
ts/{ref}",notFound:[404,422]},D=await w(u,l,{ref:d,mediaType:{format:"sha"}});return typeof D=="string"?D:D?.sha??null}async function P(u,d){const l={what:`the tip of the branch ${(0,$.hD)(d)}`,path:"\
git/ref/{ref}",notFound:[404]};return(await w(u,l,{ref:`heads/${d}`}))?.object.sha??null}async function S(u,d){const l={what:`the tag ${d}`,path:"git/tags/{tag_sha}",notFound:[404,422]};return(await w(
u,l,{tag_sha:d}))?.object.sha??null}async function T(u,d,l,D){const M={what:"the merge base",path:"compare/{basehead}",notFound:[404],advice:D},O={basehead:`${d}...${l}`,per_page:1};return(await w(u,M,
O))?.merge_base_commit.sha??null}async function m(u,d,l,D){const M={what:`the commits that changed ${(0,$.hD)(d)}`,path:"commits",notFound:[]};return(await w(u,M,{sha:l,path:d,per_page:D}))?.map(({sha:n})=>n)??
[]}function E(u){return{fullCommitId:d=>R(u,d),changes:(d,l,D)=>m(u,d,l,D),mergeBase:(d,l)=>T(u,d,l)}}}),91209:(function(Z,k,t){t.d(k,{G:function(){return E},X:function(){return m}});var A=t(95637),$=t(
51030),I=t(96098),w=t(93957),R=t(32682);const P=1e4,S=/^\/evidence(?!\S)\s*/i,T=/^(?:--(?!-*$)|[—–][a-z])/;function m(l){const D=l.split(/[\r\n]+/).flatMap(n=>n.trim()||[]);if(!S.test(D[0]??""))return null;
const M=[];let O=!1;for(const n of D){const s=M.at(-1)??"";if(S.test(n))M.push(n.replace(S,""));else if(O&&(T.test(n)||s.endsWith(" \\")))M.push(`${M.pop()?.replace(/ \\$/,"")} ${n}`);else if(T.test(n))
M.push(n);else{O=!1;continue}O=!0}return M.join(`
`).slice(0,P+1)}function E(l){if(l.length>P)throw new w.z(`The commands are over ${(0,R.zD)(P)} characters.`);return l.split(`
`).map(u)}function u(l){if(T.test(l))throw new w.z(`The line ${(0,R.hD)(l)} belongs to no command. Put it right below one.`);const D=d(l),[M,...O]=D,n=M==="drop"?M:O.find(s=>/^--(?:statement|verdicts)(?:=|$)/.
test(s))?.split("=")[0];if(n)throw new w.z(`\`${n}\` edits a document, and a comment writes only reviews. Run it in a clone.`);if(M!=="accept"&&M!=="dismiss"&&M!=="resolve")throw new w.z(M===void 0?"T\
he command is missing.":`There is no command ${(0,R.hD)(M)}.`);if(O.includes("--help"))throw new w.z("The command asks for help.");return{name:M,args:(0,I.W)(M,$.Y[M],O),words:D}}function d(l){const D=l.
replace(/"(?:\\.|[^"\\])*"|'[^']*'|“([^”]*)”|(?<=\s)([—–])(?=[a-z])|(\s)/g,(M,O,n,s)=>O!==void 0?`"${O.replace(/["\\]/g,"\\$&")}"`:n?"--":s?" ":M);try{return(0,A.lD)(D)}catch{throw new w.z("\
A quotation is not closed. A quoted text must stay on one line.")}}}),85256:(function(Z,k,t){t.d(k,{L:function(){return O}});var A=t(93957),$=t(32682),I=t(85136),w=t(46298),R=t(18699),P=t(65062),S=t(28289),
T=t(17301),m=t(91209),E=t(987),u=t(34428);const d=`mutation ($input: CreateCommitOnBranchInput!) {
  createCommitOnBranch(input: $input) { commit { oid } }
}`,l=r=>r===(0,u._L)(r)&&`${(0,u.yS)(r)}/`.startsWith(`${E.HY}/`)&&r.endsWith(".json");async function D(r,{branch:o,parent:p,message:K,files:B}){const x=B.find(({path:Y})=>!l(Y));if(x)throw new A.z(`${(0,$.
hD)(x.path)} is not a review under ${E.HY}/.`);const H={branch:{repositoryNameWithOwner:`${r.name.owner}/${r.name.repo}`,branchName:o},expectedHeadOid:p,message:K,fileChanges:{additions:B.filter(({contents:Y})=>Y!==
null),deletions:B.filter(({contents:Y})=>Y===null).map(({path:Y})=>({path:Y}))}};return(await r.graphql(d,{input:H})).createCommitOnBranch.commit.oid}const M={accept:"Record that cited statements stil\
l hold",dismiss:"Record a decision about findings",resolve:"Record that findings are fixed"};async function O(r,o){if(!await(0,S.U)(r.api,o.sender))return{outcome:"not-a-writer"};let p;try{return p=(0,m.
G)(o.line),await n(r,o,p)}catch(K){if(K instanceof P.e6||!(K instanceof A.z))throw K;const B=K.message;return p?{outcome:"refused",reason:B,commands:p.map(({words:x})=>x)}:{outcome:"not-understood",reason:B}}}
async function n(r,o,p){const{pullRequest:K,sender:B,line:x}=o,H=await r.api.request("GET /repos/{owner}/{repo}/pulls/{pull_number}",{pull_number:K});if(H.state!=="open")throw new A.z("The pull reques\
t is closed.");if((0,T.t)(H))throw new A.z("The branch is in a fork, which the check cannot write to.");const[{sha:X,ref:Y},Q]=[H.head,H.base.ref],{default_branch:et}=H.base.repo?.default_branch?H.base.
repo:await r.api.request("GET /repos/{owner}/{repo}");if(Y===et)throw new A.z("The branch is the default branch, which the check never writes to.");const nt=g=>r.draft({head:g,target:Q,line:x,by:B}),q=await nt(
X);if("failure"in q){if(q.showUsage)return{outcome:"not-understood",reason:q.failure};throw new A.z(q.failure)}const{files:tt,...L}=q;if(tt.length===0)return{outcome:"unchanged",pull:{head:X,target:Q,
before:X},...L};if(p.some(({args:g})=>g.has("dry-run")))return{outcome:"dry-run",pull:{head:X,target:Q,before:X},...L};await i(r,o,X,Q);const f=g=>({outcome:"committed",pull:{head:g,target:Q,before:X},
...L});try{const g=s(p,o,Y);return f(await D(await r.committer(),{branch:Y,parent:X,message:g,files:tt}))}catch(g){if(!(g instanceof P.e6)||g.kind!=="refused"&&!g.mayHaveSucceeded)throw g;const W=await(0,w.
ux)(r.api,Y),C=W!==null&&W!==X;if(!g.mayHaveSucceeded)throw C?e():a(g,Y,r);const b=C?await nt(W):null;if(W===null||b===null||"failure"in b)throw g;if(b.files.length>0)throw e();return f(W)}}function s(r,o,p){
const[K,B]=new Set(r.map(({name:H})=>H)),x=p.startsWith("dependabot/")?`

[dependabot skip]`:"";return{headline:K&&!B?M[K]:"Record decisions about evidence",body:`Decided by ${o.sender} on pull request ${o.pullRequest}.${x}`}}async function i({api:r,check:o},{source:p},K,B){
if("head"in p){if(p.head!==K)throw e();if((0,R.wF)(p.externalId,B))return;throw new A.z(`The target branch is now ${(0,$.hD)(B)}. Read the result against that, then decide again.`)}if(!(await(0,I.lo)(
r,{...o,head:K})).filter(H=>(0,R.wF)(H.external_id,B)).some(H=>(0,I.yX)(H)&&Date.parse(H.completed_at??"")<Date.parse(p.createdAt)))throw new A.z(`The head is now ${K.slice(0,7)}, which had no result \
of ${(0,$.hD)(o.name)} against ${(0,$.hD)(B)} when you commented. Read that result, or run the check again to get one, then comment again.`)}const e=()=>new A.z("The branch has moved since the result \
that you saw. Read the new result, then decide again.");function a(r,o,{grantPermission:p}){const K=(0,P.vu)(r,401,403,404)?`Committing needs the permission contents: write. ${p}`:"A protected branch \
or a ruleset can forbid the commit.";return new A.z(`The commit to ${(0,$.hD)(o)} was refused: ${r.message}. ${K}`)}}),49383:(function(Z,k,t){t.d(k,{X:function(){return l}});var A=t(57975),$=t.n(A),I=t(
95754),w=t(70971),R=t(19550),P=t(12452),S=t(93957),T=t(34428),m=t(32682),E=t(64683),u=t(91209);const d=n=>{const{name:s,range:i}=(0,I.UO)(n),e=(0,T.o1)("",s);if(e===null)throw new S.z(`${(0,m.hD)(s)} \
is outside the repository. Give the path from its root.`);return{path:e,lines:i===void 0?null:(0,I.RC)(i,s)}};async function l(n,s){const i=o=>({failure:(0,S.b)(o).replaceAll(s.token,"[redacted]")}),{
head:e,target:a}=s.request,r={...s,head:e,against:{kind:"branch",name:a}};return(0,E.X5)(n,r,async({head:o,base:p,history:K})=>{const B=await(0,w.e)({tree:o,head:o,base:p,history:K,files:s.files,now:new Date});
return M(s.request,B).catch(x=>({...i(x),showUsage:!0}))}).catch(i)}const D=({args:n})=>n.has("all")||n.has("rule");async function M({line:n,by:s},i){const e=(0,u.G)(n).sort((B,x)=>Number(D(B))-Number(
D(x))),a=new Map,r=[];for(const B of e){const x=await R.K[B.name]({...(0,P.f)(B.args,d),by:s},i);r.push(...x.notes);for(const H of x.decided){const X=a.get(H.name);if(!X)a.set(H.name,H);else if(!D(B)&&
!(0,A.isDeepStrictEqual)(X,H))throw new S.z(`Two commands decide about ${(0,m.hD)(H.name)}. Keep one.`)}}const o=[...a.values()],p=o.filter(({outcome:B})=>B==="refused").map(O);return e.length>1&&p.length>
0?{files:[],decisions:[],refusals:p}:{files:o.flatMap(({file:B})=>B??[]).map(({path:B,after:x})=>({path:B,contents:x?.toString("base64")??null})),decisions:[...o.filter(({outcome:B})=>B!=="refused").map(
O),...r],refusals:p}}function O({name:n,summary:s}){return`${n}: ${s.replace(/`evidence-check (?=accept |dismiss |resolve )/g,"`/evidence ")}`}}),9752:(function(Z,k,t){t.d(k,{T:function(){return u},V:function(){
return d}});var A=t(51030),$=t(75866),I=t(46156),w=t(32682),R=t(34789),P=t(43586),S=t(91939);const T=20,m=600,E=4e3;function u(n,s,i){const{pullRequest:e,sender:a,line:r,source:o}=s,p="comment"in o?`c\
omment ${o.comment}`:`run ${o.checkRun}`,K=(0,S.B)(`${p} ${a} ${r}`),B=H=>(0,P.ZN)(d(s,i),H),x=i.outcome==="committed";return(0,R.l)(n,{pullRequest:e,marker:`evidence-check-reply: ${K}`,render:B,replace:x})}
function d({sender:n},s){return`@${n} ${l(s).join(`

`)}
`}function l(n){switch(n.outcome){case"not-a-writer":return["Nothing was committed: only someone with write permission on this repository can decide here.","To propose it, run the command in a clone, \
with `evidence-check` in place of `/evidence`, and push the review."];case"not-understood":return[`Nothing was committed. ${D(n.reason)}`,O()];case"failed":return[`The command could not be finished: ${D(
n.reason)}`,"If the branch has no new commit, comment again."];case"refused":{const s=n.commands.map(e=>["evidence-check",...e].map(w.r7).join(" ")),i=(0,w.Hk)(s.join(" && "),E);return[`Nothing was co\
mmitted. ${D(n.reason)}`,`In a clone of the branch, you can run ${(0,I.D9)(i)}, then commit and push the review.`]}default:{const s={committed:`Recorded in ${n.pull.head}.`,unchanged:n.refusals.length>
0?"Nothing was committed.":`Nothing is left to record: ${n.pull.head} has this decision already, or needs none.`,"dry-run":"Nothing was committed, since this is a dry run."}[n.outcome],i=n.refusals.length>
0?["Not recorded:",...M(n.refusals)]:[];return[s,...M(n.decisions),...i,...n.next?[n.next]:[]]}}}const D=n=>(0,I.nv)((0,w.Hk)(n,m));function M(n){const s=n.slice(0,T).map(D);return n.length>T&&s.push(
`\u2026 and ${(0,w.zD)(n.length-T)} more`),s.length>0?[s.map(i=>`- ${i}`).join(`
`)]:[]}function O(){return`Usage, one command a line, at the start of a new comment:

\`\`\`text
${Object.entries(A.Y).map(([s,{operands:i,options:e}])=>{const a=Object.entries(e).map(([r,o])=>`[${(0,$.i)(r,o)}]`);return["/evidence",s,i,...a].join(" ")}).join(`
`)}
\`\`\``}}),59241:(function(Z,k,t){t.d(k,{d:function(){return A}});const A={button:{label:"Accept all",description:"The stale statements are still true",identifier:"accept-all"},line:"accept --all"}}),
18699:(function(Z,k,t){t.d(k,{E5:function(){return I},JK:function(){return P},Wt:function(){return w},ow:function(){return R},wF:function(){return S}});var A=t(75680);const $={pull:200,"merge-group":150};
function I({subject:T,requestHash:m}){const E=T.kind==="pull"?T.number:T.base;return[T.kind,E,m,T.target?.slice(0,$[T.kind])].join(":")}function w(T){const[m,E="",u,d]=(T??"").split(":");return u?m===
"merge-group"&&(0,A.jh)(E)?{subject:{kind:m,base:E,target:d||void 0},requestHash:u}:m==="pull"&&/^[1-9]\d{0,14}$/.test(E)&&d?{subject:{kind:m,number:Number(E),target:d},requestHash:u}:null:null}function R(T){
return T.kind==="pull"?`#${T.number}`:T.base}function P(T,m){return I({subject:T,requestHash:""})===I({subject:m,requestHash:""})}function S(T,m){return w(T)?.subject.target===m.slice(0,$.pull)}}),65062:(function(Z,k,t){
t.d(k,{e6:function(){return I},g5:function(){return w},gR:function(){return R},vu:function(){return T}});var A=t(93957),$=t(32682);class I extends A.z{kind;status;waitMs;mayHaveSucceeded=!1;constructor(E,u,d=null,l=null){
super(E),this.kind=u,this.status=d,this.waitMs=l}}function w(m){const E=m?.response;if(E===void 0)return new I(`GitHub did not answer (${(0,$.Hk)((0,A.b)(m),200)})`,"unsure");const{status:u,headers:d}=E,
l=[E.data?.message,E.data?.errors].flat().flatMap(P).join("; "),D=`GitHub answered ${u}${l===""?"":` ${(0,$.hD)(l,400)}`}`,M=S(d);if(u===429||u===403&&(M!==null||/rate limit|abuse detection/i.test(l)))
return new I(D,"limited",u,M);const O=u>=400&&u<500&&u!==408;return new I(D,O?"refused":"unsure",u,M)}function R(m){const E=m.flatMap(P).join("; "),u=`GitHub answered ${(0,$.hD)(E,400)}`;return m.some(
({type:d})=>d?.startsWith("RATE_LIMIT"))?new I(u,"limited"):/^Something went wrong/.test(E)?new I(u,"unsure"):new I(u,"refused",/not accessible by/.test(E)?403:422)}function P(m){const{message:E,field:u,
code:d}=Object(m),l=typeof m=="string"?m:E??[u,d].filter(Boolean).join(" ");return typeof l=="string"&&l!==""?[l]:[]}function S(m){const E=Date.parse(m.date??"")||Date.now(),u=m["retry-after"];let d=Number.
NaN;return u!==void 0?d=/^\d+$/.test(u)?Number(u)*1e3:Date.parse(u)-E:m["x-ratelimit-remaining"]==="0"&&(d=Number(m["x-ratelimit-reset"])*1e3-E),Number.isNaN(d)?null:Math.max(d,1e3)}function T(m,...E){
return m instanceof I&&m.kind==="refused"&&E.includes(m.status??0)}}),43586:(function(Z,k,t){t.d(k,{BW:function(){return A},Do:function(){return P},ZN:function(){return T},aR:function(){return R},eg:function(){
return w},pJ:function(){return $},rY:function(){return I}});const A=65535,$=65535,I=64e3,w=255,R=50,P=100,S="\u2026";function T(m,E){if(Buffer.byteLength(m)<=E)return m;const u=new Uint8Array(E-Buffer.
byteLength(S));return m.slice(0,new TextEncoder().encodeInto(m,u).read)+S}}),28289:(function(Z,k,t){t.d(k,{S:function(){return R},U:function(){return w}});var A=t(65062),$=t(17301);const I=["APPROVED",
"CHANGES_REQUESTED","DISMISSED"];async function w(P,S){try{const T="GET /repos/{owner}/{repo}/collaborators/{username}/permission",{permission:m}=await P.request(T,{username:S});return m==="write"||m===
"admin"}catch(T){if((0,A.vu)(T,404))return!1;throw T}}async function R(P,S,T){const m={pull_number:S.pullRequest},E="GET /repos/{owner}/{repo}/pulls/{pull_number}";if(S.isUnsure&&!(0,$.t)(await P.request(
E,m)))return!0;const u=await P.list(`${E}/reviews`,m,l=>l),d=new Map(u.filter(({state:l})=>I.includes(l)).map(l=>[l.user?.login,l]));for(const[l,{state:D,commit_id:M}]of d)if(l&&D==="APPROVED"&&M===T&&
await w(P,l))return!0;return!1}}),99146:(function(Z,k,t){t.d(k,{OB:function(){return et},mk:function(){return q},p8:function(){return L},C8:function(){return f}});var A=t(93957),$=t(62634),I=t(40852),
w=t(32682),R=t(56604),P=t(15299),S=t(14659),T=t(24086),m=t(99894),E=t(51595);const u=200,d=10,l=10,D=300;function*M(c){const h=c[0],{path:_,line:y,column:U,edit:v,level:j,rule:G,message:z}=h,N=v?["",...v.
split(`
`)]:[],F=(0,S.ek)(h).filter(J=>!(J.path===_&&J.start_line===y&&J.end_line===y));_!==null&&y!==null&&(c.length===1||F.length===0)&&(yield{path:_,start_line:y,end_line:y,column:U,level:j,title:G,lines:()=>[
z,...F.length===0?N:[]]});const V=J=>J.path===null?[J.message]:[J.message,`Cited by ${J.path}${J.line===null?"":`:${J.line}`}.`],st=c.length>d?[`\u2026 and ${(0,w.hS)(c.length-d,"other")} with this ca\
use.`]:[],ot=()=>[...c.slice(0,d).flatMap(V),...st,...N];for(const J of F)yield{...J,column:null,level:j,title:G,lines:ot}}function*O({document:{path:c},change:h}){const{line:_,kind:y,collection:U,note:v}=h;
if(_===null||y==="removed"||y==="not_examined")return;const j=`${(0,w.Iu)((0,T.lt)(U)[0])} ${(0,T.co)(h)}: ${(0,T.TJ)(h)}`;yield{path:c,start_line:_,end_line:_,column:null,level:"notice",title:j,lines:()=>{
const{first:z,more:N}=(0,P.h)(h,l,D);return[v===void 0?j:`${j} (${v})`,...z.map(({field:F,values:V})=>V?`${F}: ${V[0]??"(none)"} \u2192 ${V[1]??"(none)"}`:`${F} differs`),...(0,E.lk)(N)]}}}function n(c){
const h=c[0],{path:_,start_line:y,end_line:U,column:v}=h,j=[...new Set(c.map(z=>z.title))],G=new Set(c.slice(0,d).map(z=>z.lines().map(R.wh).join(`
`)));return c.length>d&&G.add(`\u2026 and ${(0,w.hS)(c.length-d,"other")} at this place.`),{path:_,start_line:y,end_line:U,...v!==null&&{start_column:v,end_column:v},level:c.reduce((z,N)=>I.YT[N.level]<
I.YT[z]?N.level:z,h.level),title:(0,R.cz)((0,R.wh)((0,w.KE)(j,"and",3)),u),message:[...G].join(`

`)}}function s(c){const h=(0,$.$z)(c,_=>`${_.start_line}-${_.end_line}:${_.column}:${_.path}`);return Array.from(h.values(),n)}function i(c){const h=(0,m.W4)(c),_=[h.decisions,...h.changed].flatMap(({
entries:v})=>v.filter(j=>"document"in j)),y=(0,m.JN)(h).filter(({rule:v,level:j})=>j!=="notice"||c.rules[v]?.section!=="summary"),U=(0,$.$z)(y,v=>(0,S.rI)(v)??v);return[...s([...U.values()].flatMap(v=>[
...M(v)])),...s(_.flatMap(v=>[...O(v)]))]}var e=t(43941),a=t(92309),r=t(85136),o=t(65062),p=t(43586);async function K(c,h,_,y){let U=y,v=[],j="";try{h.annotationCount>0&&(U=await x(c,h,y));let G=h.annotationCount;
for(;U.length>0;){const z=U.slice(0,p.aR);try{G=await B(c,h,_,z,G)}catch(N){if(!(0,o.vu)(N,400,413,422))throw N;v=v.concat(z),j=(0,A.b)(N)}U=U.slice(z.length)}}catch(G){return{annotations:v.concat(U),
reason:(0,A.b)(G)}}return v.length>0?{annotations:v,reason:j}:null}function B(c,h,_,y,U){return c.withRetries(async(v,j)=>{if(j){const{data:N}=await v(`GET ${r.HH}`,{check_run_id:h.id}),F=N.output?.annotations_count??
0;if(F>U)return F}const G={title:(0,p.ZN)(_,p.eg),summary:"Adding annotations.",annotations:y.map(H)},{data:z}=await v(`PATCH ${r.HH}`,{check_run_id:h.id,output:G});return z.output?.annotations_count??
U+y.length})}async function x(c,h,_){const y=G=>JSON.stringify([G.path,G.start_line,G.title,G.message]),U=`GET ${r.HH}/annotations`,v=await c.list(U,{check_run_id:h.id},G=>G.map(y)),j=new Map;for(const G of v)
j.set(G,(j.get(G)??0)+1);return _.filter(G=>{const z=y(H(G)),N=j.get(z)??0;return j.set(z,N-1),N<=0})}function H(c){const{path:h,start_line:_,end_line:y,start_column:U,end_column:v,level:j}=c;return{path:h,
start_line:_,end_line:y,..._===y&&{start_column:U,end_column:v},annotation_level:j==="error"?"failure":j,title:(0,p.ZN)(c.title,p.eg),message:(0,p.ZN)(c.message,p.rY)}}var X=t(34789),Y=t(59241),Q=t(17301);
const et=500,nt="\nA `/evidence` comment works once the workflow of `evidence-check init --commands` is on the default branch. In a clone, write `evidence-check` in place of `/evidence`.\n";async function q(c,h,_,y){
const U="report"in _?i(_.report):[],v={run:null,completed:!1,undelivered:U.slice(0,y.maxAnnotations),omissions:U.length>y.maxAnnotations?[W(U.length,y)]:[],warnings:[]};if("error"in h)return v.warnings.
push(C("No check run was made",h.error,"checks: write",y)),v;v.run=h;try{"report"in _?await tt(c,h,_.report,y,v):await(0,r.Fp)(c,h,(0,r.md)(_.failure)),v.completed=!0}catch(j){v.warnings.push(C("The c\
heck run could not be completed",j,"checks: write",y))}return v}async function tt(c,h,_,y,U){const v=(0,a.z)(_),j=await K(c,h,v,U.undelivered);if(U.undelivered=j?.annotations??[],j!==null){const F=(0,w.
hS)(j.annotations.length,"annotation");U.warnings.push(`${F} could not be added to the check run: ${j.reason}.`)}const G=f({report:_},y,U,p.BW,{graph:!1}),z=y.acceptBy==="comment-or-button"&&g(_),N={conclusion:_.
conclusion,title:v,summary:G,actions:z?[Y.d.button]:void 0};try{await(0,r.Fp)(c,h,N)}catch(F){if(F instanceof o.e6&&F.kind==="limited")return(0,r.Fp)(c,h,N);await(0,r.Fp)(c,h,{...N,summary:"GitHub did\
 not accept the summary of this check. Its conclusion stands."}),U.warnings.push(`The check run has its conclusion but no summary: ${(0,A.b)(F)}.`)}}async function L(c,h,_,y,U){const v=G=>f(_,y,U,G);async function j(G){
const z=await(0,Q.Z)(G,h.pull);return z&&U.omissions.push("No comment was written: the pull request has a newer head or target."),z}try{await(0,X.T)(c,h.pull.number,h.checkName,v,j)}catch(G){U.warnings.
push(C("The comment was not written",G,"pull-requests: write",y))}}function f(c,{repositoryUrl:h,advice:_,acceptBy:y},{warnings:U,omissions:v},j,{graph:G=!0}={}){const z=[...U,...v];if("failure"in c)return(0,e.
renderFailure)(c.failure,z);const N=y==="comment-if-set-up"?nt:"",F=(0,e.renderMarkdown)(c.report,{links:{repositoryUrl:h},commands:y!==void 0,maxBytes:j-N.length,whereTheRestIs:_.wholeReport,graph:G,
notices:z});return F.includes("`/evidence ")?F+N:F}const g=({diagnostics:c})=>c.some(({accept:h,origin:_})=>h!==void 0&&_==="introduced");function W(c,{maxAnnotations:h,advice:_}){const y=c-h;return`${(0,w.
zD)(y)} of ${(0,w.hS)(c,"annotation")} ${y===1?"was":"were"} left out, the least serious, because ${_.annotationCap} is ${(0,w.zD)(h)}.`}function C(c,h,_,{advice:y}){return`${c}: ${(0,A.b)(h)}. ${b(h,
_,y)}`}function b(c,h,_){return(0,o.vu)(c,401)?`It needs a valid token with the permission ${h}.`:(0,o.vu)(c,403,404)?`It needs the permission ${h}. ${_.grantPermission}`:"Run the check again to publi\
sh it."}}),17301:(function(Z,k,t){t.d(k,{Z:function(){return I},t:function(){return $}});var A=t(65062);const $=w=>!w.head?.repo||w.head.repo.id!==w.base?.repo?.id;async function I(w,R){try{const P="G\
ET /repos/{owner}/{repo}/pulls/{pull_number}",{data:S}=await w(P,{pull_number:R.number});return!(S.head.sha===R.before||Date.parse(S.updated_at??"")<=Date.parse(R.updatedAt??""))&&(S.head.sha!==R.head||
S.base.ref!==R.target)}catch(P){if((0,A.vu)(P,401,403,404))return!1;throw P}}}),64683:(function(Z,k,t){t.d(k,{lJ:function(){return H},t5:function(){return X},X5:function(){return Y}});var A=t(61015),$=t(
1648),I=t(76760),w=t(93957),R=t(32682),P=t(91760),S=t(23967),T=t(54837),m=t(3112),E=t(36743),u=t(71535),d=t(70370),l=t(62634),D=t(56916),M=t(16738),O=t(62637),n=t(67150);const s=5,i=100,e=10,a=5e3;class r{sources;fullCommitId=(0,P.
Q)(f=>this.fullCommitIds(f));lastChange=(0,P.Q)(f=>this.lastChanges(f));limit=(0,d.A)(m.A);tips=new Set;lookups=0;deepened=null;deepenFurther=(0,D.Oo)(()=>this.sources.fetcher.commits([...this.tips],a));constructor(f){
this.sources=f}addTips(f){for(const g of f)this.tips.add(g)}async changes(f,g){const{host:W,workspace:C}=this.sources,b=()=>W.changes(f,g,M.F),c=C!==null&&C.shallowCommits.size===0;return this.limit(()=>c?
(0,n.g)((0,$.WK)(C.directory),f,g).catch(b):b())}async countCommits(f,g){const{workspace:W,scratch:C,fetcher:b}=this.sources,c=()=>b.betweenFetches(()=>(0,O.W)((0,$.WK)(C),(0,A.E3)(C.cwd),f,g));return(W&&
await(0,O.W)((0,$.WK)(W.directory),W.shallowCommits,f,g))??await this.deepenFor(s).then(c)??this.deepenFurther().then(c)}async fullCommitIds(f){const{host:g,objects:W}=this.sources;await this.deepenFor(
f.length);const C=new Map;return await o(C,f,async b=>(await W.commit(b))?.id),await o(C,f,b=>this.limit(()=>g.fullCommitId(b))),b=>C.get(b)??null}async lastChanges(f){const{host:g,workspace:W,scratch:C,
fetcher:b}=this.sources,c=new Map;W!==null&&await this.walk(W.directory,W.shallowCommits,f,c);const h=()=>b.betweenFetches(()=>this.walk(C,(0,A.E3)(C.cwd),f,c));return await this.deepenFor(f.length-c.
size)&&await h(),f.length-c.size>=e&&await this.deepenFurther().then(h),await o(c,f,async({path:_,from:y})=>(await this.limit(()=>g.changes(_,y,1)))[0]),_=>c.get(_)??null}async deepenFor(f){return this.
lookups+=f,this.lookups<s?!1:(this.deepened??=this.sources.fetcher.commits([...this.tips],i),await this.deepened,!0)}async walk(f,g,W,C){const b=W.filter(c=>!C.has(c));for(const[c,h]of(0,l.$z)(b,_=>_.
from)){const _=h.map(U=>U.path),y=await(0,n.O)((0,$.WK)(f),c,_,this.limit).catch(()=>null);for(const U of h){const v=y?.get(U.path);v!==void 0&&!g.has(v)&&C.set(U,v)}}}}async function o(L,f,g){const W=f.
filter(C=>!L.has(C));await Promise.all(W.map(async C=>{const b=await g(C);b!==void 0&&L.set(C,b)}))}var p=t(76059);async function K(L){const f=L.workspace===null?null:await(0,A.w5)(L.workspace).catch(
()=>null),g=L.objectFormat??f?.objectFormat??"sha1",W=(0,A.r4)(g),C=await(0,p.L$)(L.scratchParent,g),b=new T.e(B(C,L)),c=f===null?C:(0,$.e5)(C,f.objectsDir),h=new E.L(c,b),_=(0,S.ov)(h),y=new r({host:L.
host,workspace:f,scratch:C,fetcher:b,objects:h}),U=(0,P.Q)(async N=>{const F=await Promise.all(N.map(V=>h.commit(V)));return await b.commits(N.filter((V,st)=>F[st]===null),1),()=>{}});async function v(N){
const F=await _(N);if(F!==null)return F;const V=W.test(N)?N:await y.fullCommitId(N);return V===null||!W.test(V)||!V.startsWith(N)?null:(await U(V),_(V))}async function j(N){const F=await z.commit(N);if(F?.
commit)return F;throw new w.z(`The server has no commit ${(0,R.hD)(N)}. If a force-push removed it, check the newer commit.`)}async function G(N,F){const V=F.commit===null?null:await y.lastChange({path:N,
from:F.commit});return V===null?null:j(V)}const z=(0,m.o)({objects:h,objectFormat:g,objectsDirs:[(0,I.join)(C.cwd,"objects"),...f===null?[]:[f.objectsDir]],scratchParent:L.scratchParent,commit:v,lastChange:G,
headCommit:async()=>null,changes:(N,F)=>y.changes(N,F),origin:async()=>(0,u.i)(L.url,L.defaultBranch??null),isShallowEdge:()=>!1,countCommits:(N,F)=>y.countCommits(N,F),isAncestor:async(N,F)=>await L.
host.mergeBase(F,N)===N});return{history:z,async commits(N){const F=await Promise.all(N.map(j));return y.addTips(N),F},close:()=>(0,p.ZF)(C,[b,h])}}function B(L,{url:f,token:g,retryUntil:W}){const C=Buffer.
from(`x-access-token:${g}`).toString("base64"),b=`http.${f}.extraHeader`;return{directory:{cwd:L.cwd,env:{...L.env,GIT_ASKPASS:"",SSH_ASKPASS:""}},remote:"origin",settings:[["remote.origin.url",f],["r\
emote.origin.promisor","true"],["remote.origin.partialCloneFilter","blob:none"],["credential.helper",""],[b,""],[b,g===""?"":`Authorization: Basic ${C}`]],secrets:g===""?[]:[C,g],retryUntil:W}}var x=t(
46298);function H(L,f){return f?{kind:"branch",name:f.replace(/^refs\/heads\//,""),tipAtEvent:L}:{kind:"commit",id:L}}async function X(L,f,g){const W=g.match(/^(?:refs\/remotes\/)?origin\/(.+)/)?.[1],
C=await(0,x.D3)(L,g)??(W===void 0?null:await(0,x.ux)(L,W));if(C!==null)return C;throw new w.z(`The ${f} ${(0,R.hD)(g)} is not a branch, tag or commit of ${L.name.owner}/${L.name.repo} that this token \
can read. Correct it, or push it first.`)}async function Y(L,f,g){const W=await K({...f,url:f.repositoryUrl,retryUntil:f.tokenIsNewUntil,objectFormat:f.head.length===64?"sha256":"sha1",host:(0,x.A4)(L)});
try{return await g(await Q(L,W,f))}finally{await W.close()}}async function Q(L,f,g){const{head:W,against:C,advice:b}=g,c=await et(L,g),h=c===null||c.base===W?[W]:[W,c.base,c.target],[_,y=null,U=null]=await f.
commits(h).catch(async v=>{throw C.kind==="commit"&&await q(f,C.id)?tt(C.id,b):v});if(_===void 0)throw new w.z(`The head commit ${W} could not be read. Run the check again.`);return{head:_,base:y,target:U,
history:f.history}}async function et(L,{head:f,against:g,workspace:W,advice:C}){if(g.kind==="nothing")return null;if(g.kind==="commit")return{base:g.id,target:g.id};const b=async v=>await nt(W,v,f)??(0,x.
wu)(L,v,f,C.tooLargeToCompare);if("id"in g){const v=g.kind==="moved-tag"&&await(0,x.yg)(L,g.id)||g.id,j=await b(v);if(j===null&&await(0,x.D3)(L,v)===null)throw tt(v,C);return j===f?{base:v,target:v}:j===
null?null:{base:j,target:j}}const{kind:c,name:h}=g,_=c==="branch"?await(0,x.ux)(L,h):await X(L,"base",h);if(_===null)throw new w.z(`The target branch ${(0,R.hD)(h)} was not found. Choose another targe\
t for the pull request, or see that the check has the permission contents: read.`);const y=await b(_);if(y===null)throw new w.z(`GitHub finds no merge base of ${(0,R.hD)(h)} and ${f}. Rebase the chang\
e onto that branch.`);const U=y===f&&g.kind==="branch"?g.tipAtEvent:void 0;return{base:U===void 0?y:await b(U)??y,target:_}}async function nt(L,f,g){const W=L===null?null:await(0,A.w5)(L).catch(()=>null);
if(W===null||W.shallowCommits.size>0)return null;const{status:C,stdout:b}=await(0,$.Ii)((0,$.WK)(W.directory),["merge-base",f,g]);return C===0?b.toString().trim():null}async function q(L,f){return await L.
history.commit(f).catch(()=>{})===null}function tt(L,f){return new w.z(`The base commit ${L} is no longer in the repository, as can happen after a force-push, so what changed is not known. ${f.baseIsGone}`)}}),
91939:(function(Z,k,t){t.d(k,{B:function(){return $}});var A=t(5247);function $(I){return(0,A.sc)(Buffer.from(I)).slice(7).slice(0,24)}})};
